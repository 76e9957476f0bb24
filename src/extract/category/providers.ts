import { entriesOf } from '../../language/word-list.js';

/** Booking services that mostly serve one trade, by their names in the table of providers. */
const PROVIDERS = {
  Restaurant: `opentable, resy, sevenrooms, thefork, resdiary, dishcult, quandoo, zenchef, tablecheck, covermanager, tock,
    bookatable, tablein, resos, nowbookit, libro, toast, dish, resmio, formitable, guestplan, resengo, easytable, dinnerbooking`,
  HairSalon: 'squire, thecut, nearcut, styleseat, 1kapper, resurva',
  BeautySalon: 'treatwell, fresha, glossgenius, salonized, salonkee, phorest, zenoti',
  Dentist: 'dentally, dentalhub, localmed, flexbook, recallmax, modento, dentrix, denteo',
  VeterinaryCare: 'vetstoria, petdesk, petsapp, captainvet, monrendezvousveto, petleo',
  MedicalClinic: 'zocdoc, hotdoc, doctolib, jane, cliniko, jameda, doctoralia, miodottore, doctena, onedoc',
  Hotel: 'cloudbeds, mews, siteminder, synxis, travelclick, guestline, reservit, d-edge, mirai, simplebooking',
  LodgingBusiness: 'booking, airbnb, vrbo, lodgify, smoobu, beds24, eviivo, freetobook',
  ExerciseGym: 'glofox, teamup, gymcatch, virtuagym, zenplanner',
  AutoRepair: 'bookmygarage, tekmetric, autoops, mechanicdesk, vroomly, idgarages',
};

export const TYPE_OF_PROVIDER: ReadonlyMap<string, string> = new Map(
  Object.entries(PROVIDERS).flatMap(([type, names]) => entriesOf(names).map((name) => [name, type])),
);
