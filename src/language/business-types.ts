import { entriesOf, setOf } from './word-list.js';

/** schema.org types that say little more than "a business". */
const BROAD_TYPES = `LocalBusiness, ProfessionalService, Store, FoodEstablishment, HealthAndBeautyBusiness, MedicalBusiness,
  MedicalOrganization, HomeAndConstructionBusiness, AutomotiveBusiness, LodgingBusiness,
  EntertainmentBusiness, SportsActivityLocation, FinancialService, LegalService, EmergencyService,
  EducationalOrganization`;

const PRECISE_TYPES = `AccountingService, ArtGallery, Attorney, AutoBodyShop, AutoDealer, AutoRepair, AutoWash, Bakery, BarOrPub,
  BeautySalon, BedAndBreakfast, BikeStore, BookStore, Brewery, CafeOrCoffeeShop, Campground, ChildCare,
  DaySpa, Dentist, Distillery, DryCleaningOrLaundry, Electrician, ExerciseGym, Florist, GardenStore,
  GeneralContractor, GolfCourse, HVACBusiness, HairSalon, HardwareStore, Hostel, Hotel, HousePainter,
  IceCreamShop, InsuranceAgency, JewelryStore, Locksmith, MedicalClinic, Motel, MovingCompany, Museum,
  NailSalon, NightClub, Notary, Optician, PetStore, Pharmacy, Physician, Physiotherapy, Plumber, Podiatric,
  RealEstateAgent, Restaurant, RoofingContractor, SelfStorage, TattooParlor, TireShop, TravelAgency,
  VeterinaryCare, Winery, AdultEntertainment, AmusementPark, AnimalShelter, Aquarium, ArchiveOrganization,
  AutoPartsStore, AutoRental, AutomatedTeller, BankOrCreditUnion, BowlingAlley, Casino, ClothingStore,
  ComedyClub, CommunityHealth, ComputerStore, ConvenienceStore, DepartmentStore, Dermatology, DiagnosticLab,
  DietNutrition, ElectronicsStore, EmploymentAgency, FastFoodRestaurant, FurnitureStore, GasStation,
  GovernmentOffice, GroceryStore, Gynecologic, HobbyShop, HomeGoodsStore, Hospital, InternetCafe, Library,
  LiquorStore, MedicalClinic, MensClothingStore, Midwifery, MobilePhoneStore, MotorcycleDealer,
  MotorcycleRepair, MovieTheater, MusicStore, Nursing, OfficeEquipmentStore, Optometric, OutletStore,
  PawnShop, Pediatric, PerformingArtsTheater, PlasticSurgery, PostOffice, Preschool, PrimaryCare,
  Psychiatric, PublicSwimmingPool, RadioStation, RecyclingCenter, Resort, School, ShoeStore, ShoppingCenter,
  SkiResort, SportingGoodsStore, SportsClub, StadiumOrArena, TennisComplex, TouristInformationCenter,
  ToyStore, VacationRental, WholesaleStore, Zoo`;

const BROAD = setOf(BROAD_TYPES);
const TYPES = new Map([...BROAD, ...entriesOf(PRECISE_TYPES)].map((type) => [type.toLowerCase(), type]));

/** A business's type as schema.org spells it, from its lower-case form. */
export function schemaTypeOf(type: string): string | undefined {
  return TYPES.get(type);
}

export function isBroad(type: string): boolean {
  return BROAD.has(type);
}

/** A broad type, and the types under it. Its words bear out any of them: a dentist's has patients too. */
const FAMILIES = {
  MedicalBusiness: `MedicalClinic, Physician, Dentist, Physiotherapy, Podiatric, Optician, DiagnosticLab, Pharmacy,
    VeterinaryCare`,
  HealthAndBeautyBusiness: 'HairSalon, NailSalon, BeautySalon, DaySpa, TattooParlor',
  LodgingBusiness: 'Hotel, Motel, Hostel, Resort, BedAndBreakfast, Campground',
  FoodEstablishment:
    'Restaurant, CafeOrCoffeeShop, Bakery, IceCreamShop, BarOrPub, Brewery, Winery, Distillery, NightClub',
  HomeAndConstructionBusiness: `Plumber, Electrician, HVACBusiness, RoofingContractor, HousePainter, GeneralContractor,
    Locksmith`,
  AutomotiveBusiness: `AutoRepair, AutoBodyShop, AutoDealer, AutoWash, AutoRental, AutoPartsStore, TireShop,
    MotorcycleRepair`,
  LegalService: 'Attorney, Notary',
  Store: `Florist, BookStore, BikeStore, JewelryStore, ClothingStore, ShoeStore, FurnitureStore, GroceryStore,
    ConvenienceStore, LiquorStore, GardenStore, HardwareStore, PetStore`,
};

const FAMILY_OF: ReadonlyMap<string, string> = new Map(
  Object.entries(FAMILIES).flatMap(([family, types]) => entriesOf(types).map((type) => [type, family])),
);

export function familyOf(type: string): string {
  return FAMILY_OF.get(type) ?? type;
}

/** Places that any business may mention: "next to the hotel", "we also clean restaurants". */
export const LANDMARKS = setOf(`Hotel, Resort, Restaurant, CafeOrCoffeeShop, BarOrPub, Museum, ArtGallery, MovieTheater,
  GolfCourse, GroceryStore, DaySpa`);

/** What a type falls back to where only hints speak for it: "rooms" show lodging, but not a hotel. */
export const BROADER: Readonly<Record<string, string>> = {
  MedicalClinic: 'MedicalBusiness',
  Physician: 'MedicalBusiness',
  Hotel: 'LodgingBusiness',
  BedAndBreakfast: 'LodgingBusiness',
};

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

export const SERVES_FOOD = /Restaurant|FoodEstablishment|Cafe|BarOrPub|Bakery|Brewery|IceCream/;
