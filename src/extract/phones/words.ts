import { wordPattern } from '../letters.js';

export const VOICE_LABEL = wordPattern(`
  t p ph m tel tél tlf tlfn?o? telf tfno? tlm telem fon phones? telephone call calls calling ring text mobile mob cell office reception contact whatsapp landline freephone reservations? bookings? appointments?
  telefon\\w* rufnummer mobil\\w* handy festnetz anruf\\w* rufen kontakt reservierung\\w* natel téléphone portable appelez contactez réservations? gsm fixe
  telefoon\\w* bel bellen mobiel teléfonos? móvil llama\\w* llámanos reservas? contactos? cellulare cel chiama\\w* prenotazioni contatti telefone telemóvel ligue`);

export const PHONE_SYMBOL = /[☎☏✆]|📞|📱|📲/u;

export const FAX_LABEL = wordPattern('f fx fax\\w* telefax\\w* facsimile t[eé]l[eé]c(?:op\\w*)? tty tdd');

/** One line for both. */
export const VOICE_AND_FAX =
  /(?:t[eé]l[a-zé]*|phone|fon|ph|tlf|tfno)\.? ?(?:[/&+-]|and|und|u\.|et|en|e|y) ?(?:tele)?fax|fax\.? ?[/&+] ?(?:t[eé]l|phone)/i;

/** Labels of other long numbers. */
export const NUMBER_LABEL = wordPattern(`
  vat company_(?:no|number|reg\\w*) reg registration registered_(?:no|number|in) charity licen[cs]e lic abn acn nzbn gst ein npi dot usdot cro gdc gmc ahpra provider_(?:no|number) isbn sku ref order_(?:no|number) account acct bsb sort_code iban bic swift id gps
  ust\\S* uid mwst steuer\\S* st\\.?-?nr hr[ab] fn firmenbuch\\w* register(?:nummer|nr)? konto\\S* kto blz zvr dvr gln che art\\.?-?nr
  siret siren rcs tva adeli rpps finess kvk\\S* btw\\S* agb\\S* big\\S* ondernemings\\w* rekening\\w* riziv inami bce rsin
  cif nif nipc dni iva p\\.?_?iva p\\.i c\\.f cf codice rea cin cir rnal rnaat nib`);

/** Lines that are somebody else's, or are not for reaching the business by day. */
export const SIDELINE_LABEL = wordPattern(`
  out[_-]of[_-]hours after[_-]hours emergenc(?:y|ies) urgences? urgencias? spoed\\w* notfall\\w* notfällen? nhs poison\\w* helpline lifeline samaritans crisis police taxis? cabs (?:ring|call|phone)_(?:him|her|them) we_recommend our_(?:friends|partners?|neighbou?rs|sister_\\w+) press media careers recruitment
  \\w{0,20}notdienst\\w* notruf\\w* \\w{0,20}bereitschaft\\w* giftnot\\w* vertretung außerhalb_der
  de_garde samu pompiers spoeddienst huisartsenpost dienstdoende weekenddienst wachtdienst waarneming buiten_(?:kantoor|openings|praktijk)\\w* de_guardia guardia_medica`);

export const CALL_CENTRE_LABEL = wordPattern(`
  call_cent(?:re|er) customer_(?:services?|care|support) central_\\w+ head_office all_(?:branches|locations|stores|salons) hotline kundenservice zentrale
  service_clients? klantenservice atención_al_cliente servizio_clienti numero_verde apoio_ao_cliente`);
