/** The stems by which nearly all languages' legal terms name a program that reads a site. They weigh the classifier's answer, and decide nothing. */
export const AUTOMATION_STEMS =
  /robot|\bbots?\b|spider|crawl|scrap|skrap|mining|harvest|[ao]u?tomat|s[yi]st[eé]mat|робот|автомат|парс|ρομπότ|αυτ[οό]ματ|ロボット|スクレイ|クロー|自動|自动|爬|抓取|자동|크롤|스크래|آلي|روبوت|خودکار|אוטומט|רובוט|स्वचालित|อัตโนมัติ|tự động/i;

/** Those among them that terms seldom use but to bar us. */
export const CRAWLING_STEMS = /scrap|crawl|spider|\bbots?\b/i;
