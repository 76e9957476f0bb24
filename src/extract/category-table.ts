/** schema.org types that say little more than "a business". */
export const BROAD_TYPES = `LocalBusiness ProfessionalService Store FoodEstablishment HealthAndBeautyBusiness MedicalBusiness MedicalOrganization HomeAndConstructionBusiness
  AutomotiveBusiness LodgingBusiness EntertainmentBusiness SportsActivityLocation FinancialService LegalService EmergencyService EducationalOrganization`;

/** The other types that a business can have, beside those of `TRADES`. */
export const OTHER_TYPES = `AdultEntertainment AmusementPark AnimalShelter Aquarium ArchiveOrganization AutoPartsStore AutoRental AutomatedTeller BankOrCreditUnion BowlingAlley Casino
  ClothingStore ComedyClub CommunityHealth ComputerStore ConvenienceStore DepartmentStore Dermatology DiagnosticLab DietNutrition ElectronicsStore EmploymentAgency
  FastFoodRestaurant FurnitureStore GasStation GovernmentOffice GroceryStore Gynecologic HobbyShop HomeGoodsStore Hospital InternetCafe Library LiquorStore MedicalClinic
  MensClothingStore Midwifery MobilePhoneStore MotorcycleDealer MotorcycleRepair MovieTheater MusicStore Nursing OfficeEquipmentStore Optometric OutletStore PawnShop
  Pediatric PerformingArtsTheater PlasticSurgery PostOffice Preschool PrimaryCare Psychiatric PublicSwimmingPool RadioStation RecyclingCenter Resort School ShoeStore ShoppingCenter
  SkiResort SportingGoodsStore SportsClub StadiumOrArena TennisComplex TouristInformationCenter ToyStore VacationRental WholesaleStore Zoo`;

/** Each type, with the words that name its trade: patterns over plain lower-case words, where `*` is the rest of a word. */
export const TRADES: Readonly<Record<string, string>> = {
  Dentist:
    'dental, dentist*, orthodont*, zahnarzt*, zahnaerzt*, kieferorthop*, dentaire, tandarts*, dentistico, odontoiatr*, odontolog*, dentaria',
  VeterinaryCare:
    'vets?, veterinar*, veterinaire*, animal hospital, animal clinic, pet hospital, tierarzt*, tierklinik, kleintierpraxis, dierenarts*, dierenkliniek',
  Physiotherapy: 'physio*, physical therapy, fysio*, fisioterap*, kinesitherap*, krankengymnastik',
  Podiatric: 'podiatr*, chiropod*, podolog*',
  MedicalClinic: 'osteopath*, osteopat*, chiropract*, chiropra*, medical cent*, medical clinic',
  Physician: 'hausarzt*, arztpraxis, huisarts*, family medicine, cabinet medical',
  Pharmacy: 'pharmacy, pharmacie, apotheke, apotheek, farmacia',
  Optician: 'opticians?, optiker, augenoptik, opticien*, optica, ottica, optometr*',
  HairSalon:
    'hair, hairdress*, barber*, friseur*, frisor*, coiffure, coiffeur*, kapsalon, kappers?, peluquer*, parrucchier*, cabeleireir*, barbearia, barbier*, haarstudio',
  NailSalon: 'nails, nail salon, nail bar, nail studio, nagelstudio, onglerie',
  BeautySalon: 'beauty, kosmetik*, beaute, schoonheid*, estetica, centro estetico, belleza',
  DaySpa: 'day spa',
  TattooParlor: 'tattoo*, tatouage*, tatuaje*',
  ExerciseGym: 'gym, crossfit, fitness*, sportschool, gimnasio, palestra, ginasio',
  Restaurant:
    'restaurant*, ristorante, trattoria, osteria, pizzeria, bistro*, brasserie, creperie, steakhouse, grill, diner, taqueria, gaststatte, wirtshaus, eetcafe, marisqueria, asador, sushi',
  CafeOrCoffeeShop: 'cafe, coffee, caffe, cafeteria, tea rooms?, kaffeehaus, espresso, koffie*',
  Bakery:
    'bakery, bakehouse, backerei, konditorei, boulangerie, patisserie, bakkerij, panaderia, pasteleria, pasticceria, panificio, padaria, pastelaria',
  IceCreamShop: 'ice cream, gelateria, eiscafe, eisdiele, ijssalon, heladeria',
  BarOrPub: 'pub, tavern, taproom, wine bar, cocktail bar, sports bar, kneipe',
  Brewery: 'brewery, brewing, brauerei, brouwerij, birrificio',
  Winery: 'winery, vineyards?, weingut',
  Distillery: 'distillery, brennerei, distillerie',
  Hotel: 'hotel, albergo',
  Motel: 'motel',
  Hostel: 'hostel',
  BedAndBreakfast:
    'bed and breakfast, bed breakfast, b b, guest ?house, gastehaus, chambres? dhotes?, agriturismo, casa rural',
  Campground: 'campground, campsite, camping*, caravan park, holiday park',
  Plumber: 'plumb*, sanitar, klempner*, plomb*, loodgieter*, fontaner*, idraulic*',
  Electrician: 'electrician*, electrical, elektriker, elektrotechnik, electricien, elettricista, electricista',
  HVACBusiness: 'hvac, heating, air conditioning, heizung*, chauffag*',
  RoofingContractor: 'roofing, roofers?, dachdecker*, couvreur, dakdekker*',
  HousePainter: 'painters, malerbetrieb, malermeister, schildersbedrijf',
  GeneralContractor: 'construction, bauunternehm*, bouwbedrijf, aannemer*',
  Locksmith: 'locksmith*, schlusseldienst, serrurier*, slotenmaker, cerrajer*',
  MovingCompany: 'removals, movers, umzuge, demenagement*, mudanzas, traslochi',
  AutoRepair:
    'auto repair*, auto service*, automotive, mot cent*, autowerkstatt, kfz, autofficina, taller mecanico, autobedrijf',
  AutoBodyShop: 'collision, auto body, panel beaters?, carrosserie, carrozzeria',
  AutoDealer: 'autohaus, used cars, car sales',
  AutoWash: 'car wash',
  TireShop: 'tires?, tyres?, reifen*, pneus, neumaticos',
  Attorney:
    'attorneys?, solicitors?, law firm, law offices?, lawyers?, rechtsanw*, avocats?, advocat*, abogad*, studio legale, advogad*',
  Notary: 'notary, notar, notaires?, notaris*, notaria, notaio',
  AccountingService:
    'accountants?, accounting, accountancy, bookkeeping, cpa, steuerberat*, comptable*, commercialista',
  InsuranceAgency: 'insurance, versicherung*, assurances, seguros',
  RealEstateAgent: 'real estate, realty, estate agents?, immobili*, makelaar*, inmobiliaria, imobiliaria',
  TravelAgency: 'travel agen*, reiseburo, reisbureau',
  Florist: 'florists?, flowers, blumen*, fleuriste, bloemist*, floristeria, fioraio',
  BookStore: 'bookshop, bookstore, buchhandlung, librairie, boekhandel, libreria, livraria',
  BikeStore: 'cycles, bike shop, bicycles?, fahrrad*, fietsen',
  JewelryStore: 'jewell?ers?, juwelier, bijouterie, joyeria, gioielleria',
  GardenStore: 'garden cent*, gartnerei, jardinerie, tuincentrum',
  HardwareStore: 'hardware, quincaillerie, ferreteria, ferramenta',
  PetStore: 'pet shop, pet store, pet supplies',
  DryCleaningOrLaundry: 'dry clean*, laundry, laundromat, launderette, wascherei, lavanderia, stomerij',
  SelfStorage: 'self storage',
  ChildCare: 'childcare, child care, daycare, day nursery, kinderopvang',
  GolfCourse: 'golf club, golf course, golfclub',
  ArtGallery: 'art gallery',
  Museum: 'museum, musee, museo, museu',
  NightClub: 'nightclub',
};
