import { listed, type Matcher } from '../../language/languages.js';
import { containing, holding } from '../../language/word-list.js';

const WORK_WORD = listed('workWords', holding);
const WORK_STEM = listed('workStems', containing);

/** Matches folded text that names the work of some trade. It is evidence for a list, and no service needs it. */
export const TRADE_WORD: Matcher = { test: (text) => WORK_WORD.test(text) || WORK_STEM.test(text) };

/** Kinds of business whose lists hold dishes, drinks or a room's amenities. */
export const SERVES_GOODS =
  /Restaurant|FoodEstablishment|Cafe|BarOrPub|Bakery|Brewery|Winery|Distillery|IceCream|NightClub|Hotel|Motel|Hostel|Lodging|BedAndBreakfast|Resort|Campground|VacationRental/;
