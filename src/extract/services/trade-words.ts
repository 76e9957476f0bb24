import { entriesOf } from '../../language/word-list.js';

/** Whole words that services' names are made of. */
const WORDS = `cuts?, trims?, fades?, shaves?, beards?, perms?, toner, tints?, foils?, blow ?(?:dry|out)s?, up ?dos?, wax, brows?, lash, lashes, nails?, gel, acrylics?, spa, tan, peels?, braids?, locs, wash,
  make ?up, bridal, care, exams?, x rays?, crowns?, bridges?, veneers?, braces, root canals?, fillers?, botox, laser, rehab, yoga, reiki, barre, hiit, class, classes, lessons?, courses?, tests?, check ?ups?,
  spay, mot, brakes?, t[yi]res?, oil changes?, exhausts?, clutch*, batter(?:y|ies), engines?, shocks, tune ?ups?, hire, rentals?, boilers?, drains?, leaks?, roofs?, gutters?, patios?, decks?, decking, lawns?, hvac,
  kitchens?, bathrooms?, law, wills, probate, divorce, tax, payroll, audits?, design, seo, control, moving, storage, tattoos?,
  soins?, beaute des, onglerie, coupes?, barbe, meches?, pose, bilans?, pneus?, cours, droit, taille, cortes?, barba, mechas, tinte, unas, unhas, cejas, cera, poda, taglio, piega, unghie, visita, visite, apk, kronen?, les`;

/** Stems, which may stand inside a compound. */
const STEMS = `haircut, colou?r, highlight, lowlight, balayage, styling, keratin, extension, straighten, conditioning, waxing, threading, tinting, tanning, eyebrow, eyelash, manicur, pedicur, shellac, facial,
  massag, microblad, needling, derma, lamination, lifting, piercing, inject, treatment, therap, terapi, reflexolog, acupun, osteopat, chiropra, physio, fisio, podiat, podolog, cupping, pilates, training, coaching,
  counsel, consult, assessment, screening, examination, diagnos, surgery, dentist, denture, implant, whitening, bleaching, filling, extraction, invisalign, aligner, dontic, donti, sedation, sealant, bonding, hygien, igiene,
  rehabilit, nutrition, medicine, ultrasound, radiolog, vaccin, neuter, microchip, grooming, boarding, euthanas, daycare, walking, sitting, tuition, tutoring,
  repair, install, replacement, maintenance, servicing, inspection, cleaning, removal, restoration, renovat, remodel, refurbish, conversion, fitting, plumbing, heating, cooling, wiring, lighting, roofing, flooring, tiling,
  painting, decorating, plastering, carpentry, joinery, fencing, paving, landscap, mowing, pruning, insulation, construction, washing, detailing, valet, towing, alignment, balancing, rotation, suspension, transmission, welding,
  testing, planning, bookkeeping, accounting, conveyanc, litigation, photograph, alteration, printing, clearance, proofing,
  schnitt, schneiden, fohnen, farben, farbung, tonung, strahn, dauerwelle, rasur, frisur, wimpern, augenbrauen, manikure, pedikure, pflege, behandlung, beratung, untersuchung, vorsorge, prophylaxe, zahnersatz, heilkunde,
  chirurg, cirug, cirurg, fullung, gymnastik, drainage, drenaj, drenag, akupunktur, impfung, ultraschall, rontgen, reinigung, entfernung, reparat, wartung, montage, sanierung, renovier, inspektion, wechsel, arbeiten, heizung, sanitar, lackier, recht\\b,
  brushing, shampoo?ing, coiffure, chignon, lissage, permanent, epila, depila, maquill, maquiag, manucure, modelage, gommage, traitement, reeducation, detartrage, blanchiment, prothes, depannage, entretien, nettoyage, plomberie,
  chauffage, peinture, vidange, amenagement, elagage, isolation, toilettage, remplacement, debouchage,
  peinado, alisa, afeitado, masaje, tratamiento, limpieza, blanqueamiento, odontolog, protesi, protese, estetic, vacun, vacina, reparac, instalac, mantenimiento, reforma, revision, fontaneria, pintura, asesor, cambio,
  trattament, sbiancament, pulizia, ceretta, trucco, acconciatur, riabilita, riparazion, manutenzion, ristruttura, impiant, consulenz, tagliando, sostituzion,
  knippen, kleuren, verven, wassen, scheren, harsen, epileren, wenkbrauw, wimper, behandeling, verzorging, onderhoud, reiniging, vulling, bleken, advies, verbouw, schilderwerk,
  tratamento, limpeza, branqueamento, coloracao, madeixas, manutencao, remodelac`;

/** Matches folded text that names the work of some trade. It is evidence for a list, and no service needs it. */
export const TRADE_WORD = new RegExp(`\\b(?:${entriesOf(WORDS).join('|')})\\b|${entriesOf(STEMS).join('|')}`);

/** Kinds of business whose lists hold dishes, drinks or a room's amenities. */
export const SERVES_GOODS =
  /Restaurant|FoodEstablishment|Cafe|BarOrPub|Bakery|Brewery|Winery|Distillery|IceCream|NightClub|Hotel|Motel|Hostel|Lodging|BedAndBreakfast|Resort|Campground|VacationRental/;
