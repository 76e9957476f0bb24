// Invented clauses, one a line; `¶` parts the lines of a list. Each table is named for the verdict that is right.

const table = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.replaceAll(' ¶ ', '\n'));

export const FORBIDS = table(`
You must not scrape our menu.
You must not scrape prices, floor plans or photographs from this website.
You must not scrape or crawl this site. You can find our robots.txt at the usual place.
Do not scrape this site, because it slows our server.
Please do not add our business to any directory without asking us first.
You agree not to access the site by automated means and that you will not do anything that disrupts it.
No bots were authorised to access this site.
You may not scrape third party pages on this site.
You may not scrape other pages of this website.
You must not scrape private or public pages.
You must not scrape public or private pages.
Your robot must not access this site.
The robot you operate may not copy our content.
Votre robot ne doit pas accéder à ce site.
Su robot no puede acceder a este sitio.
Uw robot mag deze website niet bezoeken.
Ihr Roboter darf nicht auf diese Website zugreifen.
O seu robô não pode acessar este site.
Il robot non può accedere a questo sito.
These are allowed only when we have given written permission: ¶ - framing the site ¶ - collecting prices by automated means
Don't: ¶ - Insult other guests. ¶ - Have a crawler copy our pages.
No entry may be extracted on a systematic basis.
Our prices may not be gathered with the help of a computer program.
Your right of access excludes the use of robots or data extraction tools.
Es ist untersagt, Programme einzusetzen, die unsere Seiten selbsttätig abrufen.
No se admite que programas recorran el sitio para copiar su contenido.
No scraping.
No bots, please.
Please don't scrape this site.
We do not allow crawlers on this website.
We do not consent to the automated collection of anything published here.
Automated access requires our prior written consent.
Anyone who wants to crawl these pages must first obtain our permission.
Robots may only be used with our express written permission.
The site may be accessed only by human beings using a standard web browser.
This website is intended for human visitors only.
You agree not to access the Service through any automated or non-human means, whether through a bot, script or otherwise.
You shall not, and shall not permit anyone else to, harvest data from the Site.
Content may not be copied by machine for inclusion in any directory.
Our listings must not be used to build or populate a competing directory.
Systematic retrieval of content to compile a database is prohibited.
This licence does not include any resale of the site; any collection of product listings; or any use of data mining, robots or similar tools.
You may not use any robot to access the site, or take any action that imposes an unreasonable load on our servers.
You may not use spiders to copy our pages or to interfere with the working of the site.
You may not scrape the site or collect personal information about other users.
You may not scrape content or e-mail addresses from the site.
You may not scrape the site for any purpose, including to train AI models.
You may not scrape our content, nor use it to train machine learning models.
Scraping, text and data mining and AI training are prohibited.
Except for public search engines that obey our robots.txt, no crawler may access the site.
Crawling is permitted in accordance with robots.txt; however, scraping without our consent is prohibited.
You may not use bots to create accounts, send messages or copy content from the Service.
You may not use automated means to: (a) create accounts; (b) post reviews; or (c) copy any content.
Prohibited uses ¶ Impersonating another person ¶ Running crawlers or scrapers against the site ¶ Sending spam
The following are not allowed. ¶ - Uploading viruses ¶ - Collecting data with automated tools
You agree that you will not: ¶ 1.1 break the law. This includes export law. ¶ 1.2 copy the site with automated software.
You agree to use the site lawfully and not to frame it, mirror it or use any spider to index it.
We use rate limits to protect the site, and scraping is strictly forbidden.
You may not use the services that we provide to scrape our listings.
Any use of screen scraping will be treated as a breach of these terms.
We reserve the right to block any robot or scraper that accesses this site.
You must not conduct any text or data mining or web scraping in relation to our site, including for developing AI.
YOU MAY NOT USE ANY "DEEP-LINK", "PAGE-SCRAPE", "ROBOT" OR OTHER AUTOMATIC DEVICE TO ACCESS THE SITE.
Neither you nor anyone acting for you may download the website in bulk.
Use of offline readers, site rippers and the like is unauthorised.
You may not scrape our prices to show them on third-party websites.
Do not use any device, software or routine to automatically read, copy or monitor these pages.
You will not use any robot, spider or other device to monitor our pages, and you will not use any software that damages the site.
You must not extract or re-utilise a substantial part of our database.
You may not copy, mine, or aggregate any information on this site.
Information on this site is not to be collected by software agents.
Users are expected to refrain from programmatic access to the platform.
Scraping: not allowed
You may not access the site by any means other than a standard web browser.
You must not use any automated system, including robots, to access the Service, whether or not it harms performance.
You may not use any robot or other automated means to access the site or to send spam.
You agree not to access the Services through any automated means and shall comply with any robots.txt file.
You may not bypass our robot exclusion headers or scrape the site.
You may not use a robot to copy the site, or any device that interferes with it.
We do not allow use of robots on this site.
To protect our members, robots may not access these pages.
You must not: ¶ (a) use the tools we provide to scrape the site; ¶ (b) send spam.
You may not make any automated use of the system, such as using scripts to send messages.
We may close your account if you use a crawler on the site.
You may not collect e-mail addresses, or otherwise access the site, by automated means.
You must not gather information in ways we have not approved. This includes collecting it in an automated way.
You must not misuse the site. This includes, but is not limited to: ¶ - guessing passwords; ¶ - the use of crawlers.
You agree not to reach our pages or access them by any automated, deceptive or unusual means.
You will not: ¶ defeat any measure we take to protect the site or use software to scrape it.
Things you can't do ¶ Use the site for anything illegal. ¶ Spider or scrape it.
What is not allowed? ¶ Automated queries of any sort.
You agree not to use robots or spiders to interfere with the site or to copy its pages.
You may not read the site with a bot, since this may damage our servers.
You may use the Service through the interface we provide and not through robots.
Users shall not employ technical means, such as software or scripts, to gather the content of the platform.
You may not use robots to copy the site. You may not bypass our robot exclusion headers.
You may not use robots to copy the site, or violate any robots.txt file provided on it.
You must not: ¶ 1. Impersonate others ¶ 2. Send spam ¶ 3. Scrape the site
Nothing on these pages may be collected with a program.
Students may crawl the site for coursework. Doing so for a business is forbidden.
Search engines may index us. Other crawlers need our consent.
Systematic downloading is not allowed.
You may not use robots to access the site for any purpose, including collecting e-mail addresses.
Die Daten dürfen nicht softwaregestützt übernommen werden.
Il est interdit d'utiliser le site pour hameçonner, explorer ou balayer le web.
You may not spam, scrape or overload the site.
Das automatisierte Auslesen unserer Webseite ist untersagt.
Der Einsatz von Crawlern, Bots oder ähnlichen Programmen bedarf unserer vorherigen schriftlichen Zustimmung.
Die Inhalte dürfen weder maschinell erfasst noch systematisch gespeichert werden.
Der Nutzer verpflichtet sich, keine Skripte zum Abruf von Inhalten einzusetzen.
Wir behalten uns die Nutzung unserer Inhalte für Text und Data Mining im Sinne von § 44b UrhG ausdrücklich vor.
Es ist Ihnen nicht gestattet, ¶ a) Viren zu verbreiten, ¶ b) Daten mittels automatisierter Verfahren zu sammeln, ¶ c) Dritte zu belästigen.
Die Übernahme unserer Daten in ein Branchenverzeichnis ist ohne Einwilligung unzulässig.
Der Zugriff auf die Datenbank darf nur über die bereitgestellten Suchmasken erfolgen, eine automatisierte Abfrage ist nicht erlaubt.
Screen-Scraping gestatten wir nicht.
Toute extraction automatisée du contenu du site est interdite.
L'utilisateur s'engage à ne pas utiliser de robot pour accéder au site.
Vous vous interdisez d'extraire une partie qualitativement ou quantitativement substantielle de la base de données.
Il est interdit : ¶ - de diffuser des virus ; ¶ - d'aspirer le site ; ¶ - de nuire à autrui.
Le recours à des outils de moissonnage est soumis à notre autorisation écrite préalable.
L'éditeur s'oppose à toute opération de fouille de textes et de données.
Aucun robot n'est autorisé à parcourir ces pages.
Queda prohibido el uso de robots, arañas u otros medios automáticos para acceder al sitio web.
El usuario se abstendrá de extraer de forma sistemática los contenidos del portal.
No está permitido el screen scraping.
El Usuario se compromete a no: (i) introducir virus; (ii) recopilar información mediante programas automatizados.
No podrá utilizar los contenidos para crear una base de datos o directorio.
È vietato utilizzare spider, crawler o altri strumenti automatici per copiare i contenuti del sito.
L'utente si impegna a non estrarre sistematicamente i dati dalla piattaforma.
Non è consentito l'accesso al sito con mezzi automatizzati.
È fatto divieto di: ¶ a) inviare spam; ¶ b) effettuare web scraping.
Het is niet toegestaan de website te scrapen.
U mag geen geautomatiseerde middelen gebruiken om gegevens van deze site te verzamelen.
Voor het crawlen van onze website is schriftelijke toestemming vereist.
Het is verboden om een substantieel deel van de databank op te vragen en te hergebruiken.
É proibido utilizar robôs ou outros meios automatizados para acessar o site.
O utilizador compromete-se a não recolher conteúdos do site de forma automatizada.
É vedada a raspagem de dados.
Você não poderá: ¶ a) enviar spam; ¶ b) usar crawlers para copiar o conteúdo da plataforma.
`);

export const PERMITS = table(`
Children who are not yet crawling may not use the soft play area.
Orders placed by robots will not be accepted.
Do not edit this file: SKUs are copied automatically from the shop.
Do you use bots on this site? No, people answer every message.
You do not need our permission to crawl these pages.
You must not use the robot on wet grass.
Il est interdit d'utiliser le robot sous la pluie.
Our figures are scraped from third-party sources, and you must not rely on them.
Please do not scrape private or account pages.
No bots were harmed in the making of this site.
You may not copy, reproduce or distribute any content of this site without our written permission.
The site is for your personal, non-commercial use only.
You may print extracts from the site but must not modify them.
You may not use any automated system that sends more requests to our servers than a human could produce.
You must not use bots or scripts in a way that damages or overloads the site.
You must not overload the site with automated requests.
Excessive crawling of the site is not allowed.
You may not harvest e-mail addresses from the site.
You may not use robots or scrapers to collect personal information about other users.
You may not scrape the site for e-mail addresses.
You may not harvest or collect e-mail addresses or other contact information of other users from the Site by electronic or other means for the purposes of sending unsolicited e-mails.
Accounts registered by bots or other automated methods are not permitted.
Entries made by scripts or other automated means will not be accepted.
You may not use bots to buy tickets or make reservations on this site.
You must not upload viruses, worms, bots or other malicious code to the site.
You may not use crawlers on this site, except in accordance with our robots.txt file.
Crawlers that ignore or bypass our robots.txt file are prohibited.
Automated access is prohibited. This does not apply to crawlers that identify themselves and obey robots.txt.
Crawlers are welcome, but they must not overload the server.
You may crawl this site.
We use automated tools to collect information about how you use the site.
We do not use automated means to collect your data.
Our server automatically collects information that does not identify you.
We are not liable for any scraping of your profile by third parties.
We cannot guarantee that others will not crawl the content that you post.
This site uses reCAPTCHA to check that you are not a robot.
We do not make decisions about you by automated means.
You have the right not to be subject to a decision based solely on automated processing of your data.
Your subscription to the service will not renew automatically.
The deposit will not be returned if the van has dents or scrapes.
Children must not crawl under the tables while food is being served.
Do not eat for two hours after an extraction, and read the information that we gave you.
Robot mowers cannot be returned once they have been used.
You may not reverse engineer the app or attempt to extract its source code.
No part of this site may be stored in a retrieval system without our permission.
You may not use our servers to scrape third-party websites.
We offer web scraping and data extraction services to retailers.
You may not: ¶ - resell tickets ¶ - smoke indoors ¶ Privacy ¶ We collect some information by automated means.
You may not: ¶ - resell tickets ¶ We may: ¶ - use automated tools to monitor the site
You may not use automated means to circumvent the download limits of your plan.
Search engines and other crawlers may index these pages, provided that they do not disrupt the site.
Prices are updated by an automated system and may not always be accurate when you view the site.
We are not responsible for: ¶ - outages ¶ - content collected by crawlers or other automated means
Automated translations of this site may not be accurate.
You may not send bulk messages or use the site to distribute chain letters.
We may monitor the site for bots and you must not share your password.
You may not scrape the site in violation of our robots.txt.
Except as our robots.txt allows, you may not crawl the site.
You may not scrape data from the site for the purpose of sending unsolicited e-mail.
Larkspur does not engage in data mining.
Crawlers may keep copies of your profile, for which we shall not be liable.
Crawlers must not overload the server.
The text, scripts and graphics on the site may not be downloaded, copied, reproduced, distributed or used.
Some information is collected automatically when you visit and cannot be used to identify you.
You may not harvest information, including phone numbers, about members whose information is shown on the site.
You agree not to use our site for business purposes, and we have no liability for loss of profit.
You may not use automated tools to scan the site for vulnerabilities.
Non è consentito usare sistemi automatici (per esempio: robot; spider) in modo da inviare un numero di richieste eccessivo.
Não é permitido usar programas automatizados para a inserção de anúncios no site.
Scraping is not forbidden here, so long as you are gentle.
Nothing in these terms prevents search engines from crawling the site.
You may not download the content using the software, except as the software allows.
El usuario se compromete a no acceder a áreas restringidas de los sistemas y, en su caso, extraer información.
Der Kartenkauf durch Bots ist verboten.
Customers may not run web spiders on our shared servers.
You may not sell or redistribute extracts of the content.
Der Nutzung der im Impressum veröffentlichten Kontaktdaten zur Übersendung von Werbung wird hiermit widersprochen.
Die Vervielfältigung, Bearbeitung und Verbreitung der Inhalte bedürfen der schriftlichen Zustimmung des Autors.
Das automatisierte Auslesen von E-Mail-Adressen ist untersagt.
Der Nutzer darf keine Mechanismen, Software oder Skripte verwenden, die den Betrieb der Website stören können.
Sie haben das Recht, Daten, die wir automatisiert verarbeiten, an sich aushändigen zu lassen, sofern dies nicht unmöglich ist.
Der Provider erhebt und speichert automatisch Informationen, die nicht bestimmten Personen zuordenbar sind.
Diese E-Mail-Adresse ist vor Spambots geschützt! Zur Anzeige muss JavaScript eingeschaltet sein, sonst ist sie nicht sichtbar.
Die Preise entnehmen Sie bitte der Webseite, eine Barzahlung ist nicht zulässig.
Die Teilnahme über automatisierte Gewinnspieldienste ist nicht erlaubt.
Beim Aufruf der Website werden Daten automatisiert erfasst, die nicht mit anderen Quellen zusammengeführt werden dürfen.
Toute reproduction, représentation ou modification des éléments du site est interdite sans autorisation écrite.
Il est interdit d'entraver le fonctionnement d'un système de traitement automatisé de données.
Il est interdit de collecter des adresses électroniques à l'aide de robots.
Les bases de données sont protégées par la loi du 1er juillet 1998.
Nous utilisons des outils automatisés pour collecter des statistiques qui ne permettent pas de vous identifier.
Il est interdit d'utiliser des robots susceptibles de surcharger le site.
Queda prohibida la reproducción, distribución y comunicación pública de los contenidos de esta web.
Los datos serán incorporados a un fichero automatizado y no se cederán a terceros.
Queda prohibido recopilar datos personales de otros usuarios mediante robots.
No se permite el uso de bots para comprar entradas.
È vietata la riproduzione, anche parziale, dei contenuti del sito.
I dati personali sono trattati con strumenti automatizzati e non possono essere diffusi.
È vietato usare bot per creare account.
Niets van deze website mag worden verveelvoudigd, opgeslagen in een geautomatiseerd gegevensbestand of openbaar gemaakt.
Het is niet toegestaan met robots e-mailadressen te verzamelen.
Wij nemen geen besluiten op basis van geautomatiseerde verwerkingen.
É proibida a reprodução total ou parcial do conteúdo deste site.
É proibido usar robôs para criar contas.
Os dados são recolhidos de forma automatizada no site por meio de cookies.
`);

export const UNCLEAR = table(`
May I run a crawler on your catalogue? No, sorry.
You must not do anything that Annex Two lists. ¶  ¶ Annex Two ¶  ¶ - Selling fakes ¶ - Automated collection of site content
You must not scrape wedding packages or e-mail addresses.
Scrapers will be shown the door of this website.
"Listed Software" means any crawler or scraper that collects our content. ¶ Fees are due monthly. ¶ You must not use Listed Software on the site.
The Merchant shall not use crawlers to read the prices on the platform.
You may not use this website for commercial purposes.
You must not post insults. Web scraping is something that we frown upon.
Toute reproduction, représentation, modification, extraction ou adaptation des éléments du site est interdite.
`);

/** These permit crawling, and refuse AI. */
export const REFUSES_AI = table(`
You may not use the content of this site to train artificial intelligence models.
You may not scrape or crawl this site for the purpose of training machine learning models.
AI crawlers may not access this website.
Content may be indexed but may not be used for training without permission.
You agree not to: ¶ (a) resell our goods; ¶ (b) use our content to develop any large language model.
Text and data mining for AI training is prohibited.
Our articles must not be fed into generative AI tools.
Die Nutzung unserer Inhalte zum Training von KI-Systemen ist untersagt.
Il est interdit d'utiliser les contenus du site pour entraîner une intelligence artificielle.
Queda prohibido utilizar los contenidos para entrenar modelos de inteligencia artificial.
È vietato utilizzare i contenuti per addestrare sistemi di intelligenza artificiale.
Het is niet toegestaan de inhoud te gebruiken voor het trainen van AI-modellen.
É proibido usar o conteúdo para treinar modelos de inteligência artificial.
`);

/** These speak of AI or of training, and refuse nothing. */
export const ACCEPTS_AI = table(`
We do not use your data to train AI models.
The studio may not be used for training by outside coaches.
AI systems may use this content to answer questions.
Our AI assistant may not always give correct information.
You must not upload AI-generated reviews to the site.
Our course materials may not be used for training other people.
`);
