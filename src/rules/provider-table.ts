/** The `listing` services whose pages are only a list of links, for a social profile's "link in bio". */
export const LINK_PAGE_HOSTS = `linktree=linktr.ee, beacons.ai, biolink=bio.link, lnk.bio, linkin.bio, taplink.cc, campsite.bio,
  solo.to, milkshake=msha.ke, biosite=bio.site, heylink.me, allmylinks.com`;

/**
 * Known services by kind. An entry is `domain`, or `name=domain domain …`; without a name, the domain's first label is it.
 * A domain covers its subdomains, `.*` is any public suffix, and `domain/path` covers that path only. The longest match wins.
 * A builder's domain is its own site; the domains that it lends to tenants are not listed. Avoid `.*` for a name that others may hold.
 * Links to a `booking` service are booking links even with no label; to `ordering` or a `builder`, only if the label or path
 * invites a booking; to `listing` or `social`, never. A site that leads to `parking` is parked, and one that leads to any
 * service's front page has no listing. `test/rules/providers.test.ts` checks that no entry hides another.
 */
export const PROVIDER_TABLE = {
  booking: `
    opentable.*, resy.com, sevenrooms.com, thefork=thefork.* lafourchette.com lafourchette.ch eltenedor.es iens.nl dimmi.com.au,
    resdiary.com, dishcult.com, quandoo.*, zenchef.com, tablecheck.com, covermanager.com, tock=exploretock.com, bookatable.*,
    designmynight.com, tablein.com, tableagent.com, eatapp.co, resos.com, dojo=web.dojo.app, tablepath.com, nowbookit.com,
    obee=obee.com.au obeeapp.com, firsttable.*, libro=libroreserve.com, tbdine.com, bookenda.com, toast=tables.toasttab.com,
    yelp=yelp.*/reservations, google=google.*/maps/reserve calendar.app.google calendar.google.com/calendar/appointments,
    dish=reservation.dish.co, resmio.*, aleno.me, foratable.com, lunchgate.ch, gastronovi.com, teburio.de, 
    formitable.com, guestplan=guestplan.com gstpln.com, couverts.nl, tebi.co, resengo.com, tablebooker.*, guestonline.*,
    reservandonos.com, restoo.me, myrestoo.net, superbexperience.com, plateform.app, pienissimo.*, prenota-web.it, octotable.com,
    umai=letsumai.com, easytable=easytable.com easytablebooking.com, dinnerbooking.com, simpleerb.com, liveres.co.uk,
    favouritetable.com, tableo.com, uniiti.com, mojstolik.pl, zjedz.my, restu.cz, bookio=bookio.com bookiopro.com, bokabord.se,
    waiteraid.com, caspeco=caspeco.net caspeco.se, gastroplanner.*, tableonline.*, reservours.com, ialoc.ro, e-table.gr, i-host.gr,
    rezervem.com.tr, ebica.jp, toreta.in, getin=getinapp.com.br getin.app, tagme.com.br, meitre.com, woki=wokiapp.com, eazydiner.com,
    dineplan.com, chope.co, inline.app,

    fresha=fresha.com shedul.com, booksy.*, vagaro.com, styleseat.com, phorest=phorest.com phorest.me, mangomint.com, zenoti.com,
    treatwell=treatwell.* mytreatwell.* trea.tw wahanda.com uala.it uala.es, timely=gettimely.com, glossgenius.com, schedulicity.com,
    boulevard=joinblvd.com boulevard.io blvd.app, booker=booker.com secure-booker.com, squire=getsquire.com, thecut.co,
    nearcut.com, salonized.com, salonkee.*, planity.com, kiute=kiute.fr flexybeauty.com, wavy=wavy.pro, shore.com, studiobookr.com,
    belbo.com, timeglobe.de, kitomba.com, shortcuts=shortcutssoftware.com, bookwell.com.au, ovatu=ovatu.com book.app,
    saloniq.*, slick=getslick.com, salonrunner.com, meevo.com, daysmart=mysalononline.com myonlineappointment.com, salonbiz=salonbiz.com,
    aimy=meetaimy.com, mijnsalon.nl, 1kapper.nl, optios=optios.net, koibox.cloud, flowww.net, bewe.co, buk.pt, zappy=zappysoftware.com,
    pabau=pabau.com pabau.me, aestheticrecord=myaestheticrecord.com, resurva.com, noona.app, moego.pet, gingr=gingrapp.com,
    versum.com, moment.pl, reservanto.cz, myfox.cz, reenio.*, notino=notino.cz/salony notino.sk/salony, bokadirekt.se, timma.*,
    voady.se, valei.com, planway.com, onlinebooq.*, geckobooking.dk, easypractice.net, admind.dk, fixit.no, bestille.no, ajas.fi,
    varaa=varaa.com nettiaika.fi, vello.fi, slotti.fi, salonic.hu, booked4.us, mero.ro, stailer.ro, kolayrandevu.com,
    hotpepper=beauty.hotpepper.jp b.hpr.jp, reserva=reserva.be, airrsv.net, coubic.com, trinks.com, avec=avec.app avec.beauty,
    appbarber.com.br, agendapro.com, turnito.app, altegio=alteg.io,

    mindbody=mindbodyonline.com mindbody.io healcode.com mndbdy.ly, glofox.com, teamup=goteamup.com, momence.com, gymcatch.com,
    wellnessliving.com, eversports.*, bsport.io, bookwhen.com, momoyoga.com, punchpass.com, marianatek.com, playtomic.*,
    virtuagym.com, classpass.com, pike13.com, zenplanner.com, walla=hellowalla.com, fitogram.pro, classforkids.*,

    zocdoc.com, hotdoc.com.au, healthengine.com.au, doctolib.*, jane=janeapp.*, cliniko.com, nookal.com, halaxy.com,
    powerdiary.com, zanda=zandahealth.com, nexhealth.com, localmed.com, flexbook.me, dentally=portal.dental, dentalhub.online,
    centaur=centaurportal.com, corepractice.is, recallmax=can9.recallmax.com, tm3=tm3app.com, practicepal.co.uk, writeupp.com,
    simplepractice=clientsecure.me, intakeq.com, practicebetter.io, noterro.com, clinicsense.com, gorendezvous.com, massagebook.com,
    solutionreach=schedule.solutionreach.com, weave=book.getweave.com, modento=book.modento.io, dentrix=bookit.dentrixascend.com,
    jameda.de, dr-flex.de, samedi.de, doctena.*, onedoc.ch, medicosearch.ch, denteo.com, latido.at, maiia.com, keldoc.com,
    clicrdv.com, resalib.fr, doctoralia.*, miodottore.it, doctoranytime.*, rosa.be, progenda.be, mijnzorgtoegang.nl,
    vetstoria.com, petdesk.com, petsapp.com, captainvet.com, monrendezvousveto.fr, petleo.*, mysight.uk,
    znanylekarz.pl, znamylekar.cz, doktortakvimi.com, medfile.pl, navstevalekara.sk, muntra.*, kaddio.com, nembehandling.dk,
    complimenta.com, dentalsuite=patientportalen.dk, opusdentalonline.com, pasientsky.no, helseboka.no, foglaljorvost.hu, docbook.ro,
    epark.jp, apotool=apo-toolboxes.stransa.co.jp, shinq-compass.jp, practo.com, recomed.co.za,

    calendly.com, cal.com, acuity=acuityscheduling.com as.me squarespacescheduling.com, setmore.com, simplybook.*, bookeo.com,
    square=squareup.com/appointments book.squareup.com square.site/book square.site/appointments, youcanbookme=youcanbook.me ycb.me,
    appointy.com, appointlet=appointlet.com appt.link, 10to8.com, tidycal.com, picktime.com, supersaas.*, reservio.*, timify.com,
    etermin.net, terminland.*, meetergo.com, calenso.com, agenda.ch, onlineafspraken.nl, bookitit.com, planyo.com, bookafy.com,
    oncehub.com, zoho=zohobookings.*, sumup=sumupbookings.com, hubspot=meetings.hubspot.com meetings-eu1.hubspot.com,
    microsoft=outlook.office365.com/owa/calendar outlook.office365.com/book outlook.office.com/book outlook.office.com/bookwithme,

    booking=booking.com, airbnb=airbnb.* abnb.me, vrbo.com, cloudbeds.com, mews=mews.com mews.li, lodgify.com,
    siteminder=siteminder.com thebookingbutton.* direct-book.com book-directonline.com, littlehotelier.com,
    eviivo.com, freetobook.com, beds24.com, smoobu.com, sirvoy.com, innroad.com, resnexus.com, thinkreservations.com,
    webrez=webrez.com webrezpro.com, synxis.com, travelclick=reservations.travelclick.com, guestline.net, rms=rmscloud.com,
    newbook.cloud, resbook.*, staah=staah.net swiftbook.io, campspot.com, pitchup.com, supercontrol.co.uk, hotel=hotel.de, hrs=hrs.de hrs.com,
    dirs21.de, cbooking.de, easybooking.eu, seekda.com, viato.travel, onepagebooking.com, d-edge=secure-hotel-booking.com availpro.com,
    reservit.com, amenitiz=amenitiz.io/booking, thais-hotel.com, cubilis.eu, roomraccoon.*, hoteliers.com, mirai.com, avirato.com,
    octorate.com, simplebooking.it, verticalbooking.com, ericsoft.com, bedzzle.com, blastness.com, krossbooking=kross.travel,
    wubook.net, bookingexpert.it, guestcentric.*, ynnov=ynnovbooking.com, hostelworld.com, profitroom=profitroom.com upperbooking.com,
    hotres.pl, previo=previo.cz previo.app, bookvisit.com, szallas.hu, nethotelbooking.net, webhotelier=reserve-online.net,
    hotelrunner.com, elektraweb=rezervasyonal.com, 489ban.net, jalan.net, omnibees.com, hsystem=hbook.hsystem.com.br,
    nightsbridge.*, ezee=live.ipms247.com,

    fareharbor.com, rezdy.com, checkfront.com, getyourguide.*, peek=book.peek.com, xola=xola.com xola.app, bokun.io, regiondo.*, bookingkit.*,
    housecallpro.com, jobber=getjobber.com, xtime.com, servicetitan.com, servicem8.com, workiz.com, bookingkoala.com, launch27.com,
    bookmygarage.com, tekmetric.com, autoops.com, mechanicdesk.com.au, vroomly.com, idgarages.com`,

  ordering: `
    flipdish.*, slice=slicelife.com, olo.com, deliveroo.*, toast=toasttab.com, chownow.com, doordash=doordash.com order.online,
    ubereats=ubereats.com order.store, grubhub=grubhub.com seamless.com, postmates.com, just-eat=just-eat.* justeat.*,
    lieferando.*, thuisbezorgd.nl, takeaway.com, menulog.*, skipthedishes.com, glovo=glovoapp.com, wolt.com, foodora.*,
    gloriafood=gloriafood.com foodbooking.com, clover.com, menufy.com, beyondmenu.com, foodhub.*, bopple.*, mryum.com,
    delivereasy.co.nz, smood.ch, ezcater.com, spoton.com, storekit.com, toogoodtogo.*, pyszne.pl, bistro.sk, efood=e-food.gr,
    tazz.ro, yemeksepeti.com, demae-can.com, ifood.com.br, rappi.*, pedidosya.*, swiggy.com, mrd=mrdfood.com, foodpanda.*`,

  listing: `
    yelp.*, tripadvisor.*, yell.com, yellowpages.*, yellow.co.nz, goldenpages.ie, gelbeseiten.de, dasoertliche.de, dastelefonbuch.de,
    11880.com, herold.at, local.ch, search.ch, pagesjaunes.*, goudengids.*, pagesdor.be, paginasamarillas.es, paginegialle.it, pai.pt,
    ${LINK_PAGE_HOSTS},
    google=google.*/business google.*/search google.*/maps maps.google.* g.page maps.app.goo.gl business.google.com, foursquare.com, trustpilot.com,
    bbb.org, angi=angi.com angieslist.com, homeadvisor.com, thumbtack.com, houzz.*, nextdoor.*, checkatrade.com, mybuilder.com,
    ratedpeople.com, trustatrader.com, bark.com, hipages.com.au, truelocal.com.au, nocowboys.co.nz, homestars.com, my-hammer.de,
    werkspot.nl, habitissimo.*, healthgrades.com, zomato.com, restaurantguru.*, eet.nu, expedia.*, hotels.com, agoda.com, trivago.*,
    groupon.*, etsy.com, mapquest.com, manta.com, cylex.*, hotfrog.*, provenexpert.com,
    panoramafirm.pl, pkt.pl, firmy.cz, azet.sk, hitta.se, eniro.se, krak.dk, degulesider.dk, gulesider.no, fonecta.fi, finder.fi,
    aranyoldalak.hu, paginiaurii.ro, xo.gr, vrisko.gr, tabelog.com, ekiten.jp, gnavi.co.jp, seccionamarilla.com.mx, justdial.com`,

  social: `
    facebook=facebook.com fb.com fb.me m.me, instagram=instagram.com instagr.am, x=x.com twitter.com, linkedin.com,
    youtube=youtube.com youtu.be, tiktok.com, pinterest=pinterest.* pin.it, threads=threads.net threads.com, bluesky=bsky.app,
    snapchat.com, xing.com, vimeo.com, whatsapp=whatsapp.com wa.me wa.link, telegram=t.me`,

  builder: `
    wix.com, squarespace.com, wordpress=wordpress.com wordpress.org, weebly.com, shopify.com, webflow.com, jimdo.com, duda.co,
    godaddy.com, square=squareup.com square.site, site123.com, strikingly.com, webnode.*, yola.com, carrd.co, framer.com,
    blogger.com, ionos.*, strato=strato.de strato.nl strato.es strato.fr, one.com, hostinger.*, ovh=ovh.com ovhcloud.com, aruba.it, bluehost.com, hostgator.com,
    siteground.com, dreamhost.com, namecheap.com, networksolutions.com, 123-reg.co.uk, gandi.net, transip.*, hostpoint.ch,
    infomaniak.com, jouwweb.nl, webador.*, e-monsite.com, vistaprint.*, netlify.com, vercel.com, bigcartel.com, google.*`,

  parking: `
    sedo=sedo.com sedo.de sedo.co.uk sedoparking.com, dan.com, afternic.com, hugedomains.com, bodis.com, parkingcrew=parkingcrew.net parkingcrew.com,
    above.com, buydomains.com, undeveloped.com, domainmarket.com, brandbucket.com, atom=atom.com squadhelp.com, efty.com, sav.com,
    uniregistry.com, parklogic.com, dropcatch.com, snapnames.com, namejet.com, namebright.com, dovendi.com, nameshift.com, domainlore.uk,
    godaddy=forsale.godaddy.com godaddy.com/forsale auctions.godaddy.com, wix=expired.wix.com, elitedomains.de, mooiedomeinnaam.nl`,
};
