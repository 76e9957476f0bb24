import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '(sitios?( web)?|webs?|páginas?( web)?|plataformas?|portal|servicios?|aplicación)';
const PEOPLE = '(usuari(o|a)s?|miembros?|clientes?|personas?|terceros?)';
const ALLOWED =
  '(permitid(o|a)s?|autorizad(o|a)s?|facultad(o|a)s?|permite*|permitimos|autoriza(n|mos)?|admite*|tolera*|consiente)';
const CONSENT = '(autorización|consentimiento|permiso|licencia)';
const AI = '(ia|inteligencia artificial|aprendizaje (automático|profundo)|modelos?|machine learning|llms?)';

export const es: TermsVocabulary = {
  code: 'es',
  commonWords: `de la que el en y a los del se las por un para con no una su al lo como más o sus este esta es son
    cualquier sin sobre usted nuestro nuestra puede ser le cuando así todos dicho podrá está otros`,
  abbreviations: 'art ej núm sr sra avda tel etc pág',
  clauses: {
    lookalikes: `(pero |aunque )?no (se )?(limit*|exclusiv*|exhaustiv*|comercial*|solo|taxativ*); o no
      (tratamientos?|decisi(ón|ones)|ficheros?|renovación|mensajes?|llamadas?|correos?|archivos?) (\\S+ ){0,2}automat*
      robots? (de cocina|aspirador*); no (soy|es) un robot; extracci* (dental*|de (muelas|sangre|humos)); extra* ~ código fuente
      no (está |están |se )?prohib*
      extraer(?<=(áreas restringidas|cuentas de correo) ~~ extraer)`,
    scraping: `raspado; raspar; (e)?scrape(ar|o|ado); crawlear; miner(ía|ia) de (textos? y (de )?)?datos; extracción de datos; rastreo (web|automat*)
      rastrear (el|este|nuestro|la|esta|nuestra) ${SITE}`,
    robots: `arañas?; rastreador(es)?; raspador(es)?; agentes? (de software|inteligentes?); extractor(es)? de datos
      agentes? (electrónicos?|informáticos?)`,
    everyday: 'arañas?; raspado; raspar; raspador(es)?; rastreador(es)?',
    physical: `niños?; bebés?; césped; jardín; cocina; piscina; lluvia; agua; baterías?; garantía; suelos?; paredes; sartenes; dientes?; dental*; muelas?; vehículos?; habitaci*; pintura
      código fuente; nad(ar|o); insectos?; plagas?; fumiga*; sótanos?`,
    automation: `automatizad(o|a)s?; automatiz(ar|ación); scripts?; secuencias de comandos; robotizad*
      (medios?|sistemas?|herramientas?|programas?|dispositivos?|procesos?|procedimientos?|métodos?|mecanismos?|software|forma|manera|consultas?|accesos?|extracción|recopilación|descargas?) (\\S+ ){0,3}automátic(o|a)s?
      (recopilar|extraer|copiar|descargar|acceder|recoger|obtener) ~ automáticamente
      (software|programas?|agentes?) autónomos?; accesos? (mediante|por|vía) software
      automáticamente(?<=(ser|ni|o) \\S+ automáticamente); por máquinas?
      (lectura|copia|recogida|recolecci|captura|obtenci|indexaci|peticion|solicitud|rastreo|volcado)* (\\S+ ){0,2}automátic*
      mecanizad*; informatizad(o|a)s?(?<=(lectura|recogida|recolección|copia|captura|recopilación) \\S+)
      no human(o|a)s?(?<=(forma|manera|medios?|accesos?|tráfico|agentes?|usuarios?|visitantes?) no \\S+)`,
    software: `(por|con|que|mediante|usar|uses?|utili(zar|ces?)|empleando|utilizando) ((un|ningún|cualquier) )?(software|programas?|scripts?)
      (programas?|herramientas?) (informáticos? )?(que|para) (recopil|copi|extra|recog|recoj|descarg)*
      automátic(o|a)s?`,
    means: 'por; con; mediante; (través|medio|ayuda) de; usando; utilizando; empleando',
    bulk: `sistemátic(o|a|os|as|amente); masiv(o|a|os|as|amente); a gran escala; en grandes cantidades
      en (bloque|masa|lotes?|serie); al por mayor; a granel; indiscriminad*; metódic*; sustancial* ~ base de datos`,
    compiling: `(crea|elabora|compila|construi|alimenta|genera)(r|ción) ~ (bases? de datos|directorios?)`,
    wholeSite: `(tod(o|a)|totalidad del?) ((el|la|est(e|a)|nuestr(o|a)) )?(sitio|web|catálogo|base de datos)
      (sitio|web|catálogo) (enter|complet)(o|a)
      gran parte; (grandes partes|partes? (sustancial|importante|significativ)*)`,
    gathering: 'recopil*; recolec*; recab*; recog(er|ida); acopi*; reun(ir|an?)',
    extraction: 'extraer*; extracci(ón|ones); extraíd(o|a)s?; extraiga*',
    directories: `directorios?; agregador*; comparador(es)?; guías? (comercial*|de empresas|local*|en línea|online); (portal|sitio|web|plataforma|página)(s|es)? de (comparación|reseñas|opiniones|reservas|reparto|anuncios|empresas); listados? de (empresas|negocios); (portales|plataformas|bases de datos|listados) de terceros
      (intermediarios|corredores|vendedores) de datos`,
    registers: `otras plataformas; listas; listados?; registros; guías?; portales; (bases?|bancos?) de datos; portal; repertorios?; índices; buscadores de; catálogos
      (otr(o|a)s|ningún otro) (sitios?|webs|páginas); (sitios|webs|páginas) (web )?(de terceros|ajen*|extern*)`,
    humansOnly: `(solo|únicamente|exclusivamente|reservad(o|a)) (a|para|por) (\\S+ ){1,2}humanos
      (acceso|consulta*|acceder) ~ (solo|únicamente|exclusivamente) (de (forma|manera) )?manual*`,
    borderline: '(utilizar|usar) (el|este) sitio (web )?(con|para) fines comerciales',
    ai: 'ia; inteligencia artificial; aprendizaje (automático|profundo); modelos? de lenguaje; redes neuronales; entrena* ~ (modelos?|algoritmos?)',
    training: '(fines|datos) de entrenamiento',
    visiting: `acced(er|a|an|iendo); accesos?; consult(ar|a|as); monitor*; supervis*; index*; indiz*; naveg(ar|ación); rastre(ar|o); visitar; leer; buscar; interactuar
      lectura; le(er|an?|íd*)
      pein(ar|e|en); recorr*; escane*; explor*; rastre*; barr(er|ido); revis(ar|e|en); sonde*
      seguimiento; vigil*; accede*; accedid*; consult(e|en|an|arse); naveg(a|an|ue*); visit(a|an|e|en)`,
    taking: `copi(ar|a|as|ado); recopil*; recog(er|ida); recolect*; recab*; extra(er|cción|iga)*; descarg*; obten(er|ción); recuper*; captur*; captar
      reproduc*; almacen*; reutiliz*
      volca(r|do); duplic*; cosech*; succion*; vaciar; clonar
      sac(ar|a|an|ue*); saqu*; copi*; baj(ar|e|en); guard(ar|e|en); recoj*; tom(ar|e|en); llev(ar|arse)
      vuelqu*; vuelc*; captación; acopi*; apropia*; recojan?; obteng*; toma; reun(ir|an?)`,
    using: 'us(ar|o|e|ando|ará); utili(zar|zación|zando|ce|zará); emple(ar|o|ando); mediante; ejecutar; realizar',
    launching: 'lan(zar|ce|cen); ejecut(ar|e|en); soltar; despleg*; env(iar|íe|íen); mand(ar|e|en)',
    listing: `añad*; agreg*; inclu(ir|ya|yan|yas|id*|sión); incorpor*; figur*; apare*; list(ar|e|en|ad*); publi(car|que*|cad*|cación); inscrib*; (dar|den?) de alta
      alta; (in)?sert*; introdu*; mostr*; muestr*; anunci(ar|e|en); mencion*; registr(ar|e|en|ad*); difund*; integr*; pon(er|ga*)
      almacen*; fichas?; perfil(es)?`,
    site: `${SITE}; servidor*`,
    content: `contenidos?; datos; informaci(ón|ones); material*; textos?; imágenes; precios; anuncios; elementos
      foto*; logo*`,
    database: 'bases? de datos; sustancial*; repetid*',
    facts: `menús?; horarios?; (nuestra|la) carta; catálogos?; disponibilidad; listas? de precios; nuestr(o|a)s? (precios|tarifas|dirección|teléfonos?|tienda|datos de contacto|agenda); calendario de reservas
      nuestr(o|a)s? (ofertas?|fichas|inventario)`,
    business: `nuestr(o|a)s? (negocio|empresa|establecimiento|clínica|restaurante|hotel|local|tienda|nombre|datos|información); nos (incluya|añada|agregue)*; no (queremos|deseamos)`,
    our: 'nuestr*; mis?',
    republishing: 'reproduc*; distribu*; comunica*; transform*; modific*; publica*; difu*; explota*; transmi*; cesión',
    prohibitions: `prohib*; proh_b*; vedad(o|a)s?; (no|ni|tampoco) (\\S+ ){0,3}${ALLOWED}; ningun* ~~ ${ALLOWED}; no se (admite|acepta|tolera)n?; no (tiene|tendrá|tienes) derecho
      (requier*|requerirá*|necesita*|precisa*|sujet(o|a)s? a|exige*) ~ (\\S+ )?${CONSENT}; (solo|únicamente) (\\S+ ){0,3}con ~ ${CONSENT}
      usos? (indebidos?|no permitidos?); (constitu*|considera*) ~ (infracción|violación|incumplimiento|abus*); (se opone|nos oponemos); no incluye
      (se )?reserva* ~~ minería
      (deb*|habrá de) (obtener|solicitar|contar con|pedir) ~ ${CONSENT}; no (tiene|tienes|tienen) (\\S+ )?permiso; serán? bloquead*; (infringe|incumple|vulnera)n? (est|l|nuestr)(o|a)s; queda(n)? (\\S+ )?excluid*; tolerancia cero
      (es|son) (ilícit|ilegal)*; no (queremos|deseamos|consentimos|aceptamos|admitimos|aprobamos|concedemos|damos); nos oponemos; no son bienvenid*
      mant(én|enga)* ~ (lejos|fuera|alejad*); nadie; (condicionad|supeditad)* ~ ${CONSENT}; rechazamos; nos negamos; denegamos
      será* (perseguid|denunciad|sancionad)*; acciones legales contra; descartad(o|a)s?; antes de ~~ (consúlte|pregúnte|contácte)*
      no podemos (admitir|aceptar|tolerar|permitir)
      no (quiero|deseo|autorizo|consiento|permito); me opongo; desautoriza*
      vetad(o|a)s?; vetamos; proscrit*; inadmisible*; inaceptable*
      penalización contractual; no (da|otorga|confiere) ~ derecho
      contravienen?; contrari(o|a)s? a (est|nuestr)(o|a)s`,
    mustNot: `(no|ni|tampoco) (se |te |le )?(pued*|podr*|deb*); a no; no \\S+(rá|rás|rán); no (\\S+ )?(utili|us|emple|acced|copi|extra|recopil|realiz|realic)*
      abstenerse; abstendr*; absténgase; en ningún caso; bajo ning*; nadie (puede|podrá); (acepta*|compromete*|obliga*|acuerda*) ~ no
      evit(e|en|ar); renuncia*; no (está|están) destinad*; ning(ún|una|uno) ~ (pued|podr|deb)*`,
    negations: 'no; ni; ningun*; nunca',
    permissions: `se permite*; (está|están) (permitid|autorizad)*; pueden?; podrán?; permitimos; bienvenid*`,
    conditions: `solo; solamente; únicamente; exclusivamente; (con|previa|previo) ~ ${CONSENT}; permiso; autorización; consentimiento
      conformidad; aprobación; visto bueno`,
    ownConduct: `utilizamos; usamos; recopilamos; recogemos; ofrecemos; podemos(?<!no podemos); empleamos; entrenamos; no (\\S+ ){0,2}responsab*; no (\\S+ )?garantiza*
      (sus|tus) datos (\\S+ )?(no|serán)`,
    visitor: 'usted; tú; usuari(o|a)s?; visitantes?; clientes?; miembros?',
    merchant: 'vendedor(es)?; comerciantes?; proveedor(es)?; anunciantes?; colaborador(es)?; afiliados?',
    personalData: `(datos|información) (\\S+ )?(de|sobre|acerca de) (\\S+ ){0,2}${PEOPLE}; (datos|información) (de carácter )?(personal*|de contacto|privad*)
      direcciones; correos? electrónicos?; contraseñas
      tus datos`,
    source: `(dichos|tales|sus) datos
      (del|de|en|desde|utilizar|usar) ((el|la|este|esta|nuestro|nuestra) )?${SITE}`,
    otherUses: `cuentas?; regist(rar|ro|ros|rarse|radas)*; mensajes?; env(iar|ío|íos); publicar; compr(ar|a|as); pedidos?; entradas; reserv(ar|as); vot(ar|os?)
      particip*; pujas?; clics?; manipul*; gusanos?; troyanos?; malicios*; publicidad; publicitari*; formularios?; juegos?; no solicitad*; garantía
      insert(ar|ción); inserción; subir; colocar; publicación de; concursos?; sorteos?; reseñas; escrit(o|a)s por`,
    harm: `sobrecarg*; dañ*; interf(er|ier)*; perjudi*; inutili*; deterior*; satur*; excesiv*; desproporcionad*; más (solicitudes|peticiones)
      interrump*; entorpe*; ralenti*; ataques?; afect*; alter(ar|e|en)
      spam; no solicitad*
      (número|cantidad) de (solicitudes|peticiones); más mensajes; que (un|una) (ser humano|humano|persona)`,
    connectors: 'que; de (tal )?(forma|manera|modo); para; con el (fin|objeto); susceptibles?; destinad*; si; cuando',
    causes: `para (evitar|proteger|prevenir); porque; ya que`,
    aiPurpose: `(para|fines|fin|objeto|finalidad) (\\S+ ){0,4}(entren|desarroll|aliment|mejor)* (\\S+ ){0,6}${AI}; (para|fines) (\\S+ ){0,2}${AI}`,
    aiAgents: '(robots?|bots?|rastreadores|crawlers?|agentes|sistemas) de (ia|inteligencia artificial)',
    otherSites: '(sitios|páginas|webs) (web )?(de terceros|ajen*|extern*); otr(o|a)s (sitios|páginas|webs)',
    robotsTxt: 'exclusión de robots',
    obeying: `respet*; cumpl*; conform*; sig(a|an|uen); de acuerdo; permit*; autoric*`,
    disobeying: `en contra; contrari*; ignor*; elud*; incumpl*; infrin*; (sin|no) (respet|cumpl)*`,
    exceptions:
      'salvo; excepto; excepción; a menos que; no se aplica; no obstante; sin embargo; siempre que; exceptúa*',
    searchEngines: 'motor(es)? de búsqueda; buscadores; google*',
    examples: 'inclu(id|y|s)*; en particular; especialmente; por ejemplo; como; entre otros',
    anyPurpose: 'cualquier (otro |otra )?(fin|propósito|finalidad|motivo); otros fines; fines comerciales',
    conjunctions: 'o; u; y; e; ni; ,',
    anotherAct: `pero; sin embargo; así como; (o|y|ni) (a )?(realizar|llevar a cabo|emprender|imponer|introducir|eludir|violar|interferir|sobrecargar)
      (o|y|ni) (a )?(utilizar|usar)(los|las)? (cualquier|un|una|el|los|para)
      porque; (ya|puesto|dado) que`,
    statements: 'usted; es; son; está; están; puede; pueden; podrá; será; serán; tiene; utiliza; se reserva',
    references: `ello; hacerlo; tal(es)?; esta práctica; estas prácticas`,
    elaborations: `(esto|ello|lo cual|lo anterior) (incluye|comprende|abarca); lo mismo; se incluyen?`,
    following: 'siguientes?; a continuación',
    placeholders: `próximamente; en construcción; disponibles? (pronto|en breve); en preparación`,
    programs: `herramientas?; máquinas?; ordenador*; computador*; aplicaciones
      dispositivos?(?= (o|u|y|,) ); rutinas?`,
    recorded: `se (recoge|recopila|registra|almacena|guarda|obtiene|recaba)n?; (es|son) ~ (recogid|recopilad|registrad|almacenad)*
      recogen?; recopilan?; registran?; almacenan?`,
    logging: `al (visitar|navegar|acceder); cuando (usted )?(visita|navega|accede)s?; durante (su|tu|la) (visita|navegación)
      (ciert|algun|determinad)* (datos|información); datos técnicos`,
    payments: 'pagos?; importe; cuotas?; fianza; suscripción',
    pronouns: 'estas; ellas',
    purposes: 'para; a fin de',
    hyperlinks: 'enlaces?; vínculos?',
    definite: 'el; del; este',
    data: 'datos; informaci(ón|ones)',
    identifying: 'identific*',
  },
  links: {
    use: '(condiciones|términos|normas) (y condiciones )?(generales )?(de |del )?(uso|utilización|servicio|acceso|sitio)',
    general:
      'términos (y |& )?condiciones; condiciones (generales|legales)(?! de (venta|contratación|compra)); términos legales',
    sale: '(condiciones|términos) (generales )?(de )?(venta|compra|contratación|reservas?|alquiler)',
    notice: '(avisos?|notas?|información|textos?|advertencia) ?legal(es)?',
    bareTerms: 'términos; condiciones',
    bareNotice: 'legales',
    filler: 'nuestr(o|a)s; los; las; y; de; del; ver; leer; política; es; web',
    privacy: '((términos|condiciones) de )?privacidad; protección de datos',
    articles: 'noticias?; productos?; glosario; diccionario; artículos?; plantilla; cómo; qué',
  },
};
