import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '((web ?)?sites?|sítios?( web)?|páginas?|plataformas?|portal|serviços?|aplicação|aplicativos?)';
const PEOPLE = '(usuári(o|a)s?|utilizador(es)?|membros?|clientes?|pessoas?|terceiros?)';
const ALLOWED = '(permitid(o|a)s?|autorizad(o|a)s?|permite*|permitimos|autoriza(m|mos)?|admitid(o|a)s?|tolera*)';
const CONSENT = '(autorização|consentimento|permissão|licença|anuência)';
const AI = '(ia|inteligência artificial|aprendiza(do|gem) (de máquina|automátic(o|a))|modelos?|machine learning|llms?)';

export const pt: TermsVocabulary = {
  code: 'pt',
  commonWords: `de a o que e do da em um para é com não uma os no se na por mais as dos como ao das à seu sua ou
    ser pelo pela qualquer são você sem nos este esta seus pode aos nosso nossa outros poderá`,
  abbreviations: 'art ex sr sra av tel etc lda ltda',
  clauses: {
    lookalikes: `(mas |porém )?(não|sem) (se )?(limit*|exclusiv*|exaustiv*|comercia*|apenas|só); ou não
      (tratamentos?|decis(ão|ões)|ficheiros?|renovação|mensage(m|ns)|chamadas?) (\\S+ ){0,2}automat*; robôs? (de cozinha|aspirador*); não sou um robô
      extraç* (dentári*|de dentes?); extra* ~ código fonte
      não (é |são )?proib*
      extrair(?<=(áreas restritas|contas de (correio|e ?mail)) ~~ extrair)`,
    scraping: `raspage(m|ns); raspar; (mineração|prospe(c)?ção|garimpagem|garimpo) de (textos? e (de )?)?dados; minerar; extra(c)?ção de dados
      rastrear (o|este|nosso|a|esta|nossa) ${SITE}; rastrea?(mento|io) automat*`,
    robots: `robôs?; aranhas?; rastreador(es)?; raspador(es)?; agentes? (de software|inteligentes?); (extrator|minerador)(es)? de dados; indexadores
      agentes? (eletrónicos?|informáticos?)`,
    everyday: 'robôs?; aranhas?; raspage(m|ns); raspar; raspador(es)?; rastreador(es)?; minerar',
    physical: `crianças?; bebés?; relva*; grama*; jardim; cozinha; piscina; chuva; água; baterias?; garantia; chão; pisos?; panelas?; dent(e|es|ári*); veículos?; quartos?
      código fonte; nad(ar|o); inse(c)?tos?; pragas?; desinfesta*; caves?; paredes?; dedetiz*; desinse*`,
    automation: `automatizad(o|a)s?; automatizar; automação; scripts?; robotizad*
      (meios?|sistemas?|ferramentas?|programas?|dispositivos?|processos?|procedimentos?|métodos?|mecanismos?|softwares?|forma|maneira|modo|consultas?|acessos?|extração|coleta|recolha) (\\S+ ){0,3}automátic(o|a)s?
      (coletar|recolher|extrair|copiar|baixar|acessar|aceder|obter) ~ automaticamente
      (softwares?|programas?|agentes?) aut(ó|ô)nomos?; acessos? (por|via|mediante) software
      automaticamente(?<=(ser|nem|ou) \\S+ automaticamente)
      (leitura|cópia|captura|obtenç|indexaç|pedido|download|descarga|transferência)* (\\S+ ){0,2}automátic*
      mecanizad*; não human(o|a)s?`,
    software: `(por|com|mediante|via|usar|use|utili(zar|ze)|usando|utilizando|meio de) ((um|qualquer) )?(softwares?|programas?|scripts?)
      (programas?|ferramentas?) (informáticos? )?(que|para) (recolh|colet|copi|extra|baix)*; automátic(o|a)s?`,
    means: 'por; com; mediante; via; (através|meio|auxílio) de; recurso a; usando; utilizando',
    bulk: `sistemátic(o|a|os|as|amente); massiv(o|a|os|as|amente); em (massa|larga escala)
      em (grande|larga) escala; em grandes quantidades
      em (bloco|lotes?|série); por atacado; maciç*; indiscriminad*; metódic*; substancia* ~ (base|banco) de dados`,
    compiling: `(cria|elabora|compila|construi|constitui|alimenta|forma)(r|ção) ~ ((bases?|bancos?) de dados|diretórios?)`,
    wholeSite: `(tod(o|a)|totalidade d(o|a|este)) ((o|a|este) )?(nosso )?((web)?site|catálogo|base de dados)
      (site|catálogo) (inteiro|completo); grandes? partes?; partes? (substancia|significativ)*`,
    gathering: 'recolh*; cole(c)?t(a|ar|e|ad*); agregar; reunir; reúnam?',
    extraction: 'extrair; extra(c)?ç(ão|ões); extraíd(o|a)s?; extraia*',
    directories: `dire(c)?tórios?; agregador*; comparador(es)?; guias? (comercia*|de empresas|loca*|online); listas? (telefónicas?|de empresas|comercia*); (sites?|porta(l|is)|plataformas?) de (comparação|avaliaç*|reservas|entregas?|anúncios|listage*); (portais|plataformas|bases de dados|listagens|catálogos) de terceiros
      corretores de dados`,
    registers: `outras plataformas; listas; listagens; registos; guias; portais; catálogos; cadastros
      (bases?|bancos?) de dados; guia; portal; lista; registros; roteiros?
      outros (web)?sites; sites (de terceiros|externos)`,
    humansOnly: `(somente|apenas|exclusivamente|reservad(o|a)) (a|para|por) (\\S+ )?humanos
      (acesso|consulta*|acessad*) ~ (somente|apenas|exclusivamente|unicamente) (de (forma|maneira) )?manual*`,
    borderline: '(utilizar|usar) (o|este) (web)?site para fins comerciais',
    ai: 'ia; inteligência artificial; aprendiza(do|gem) (de máquina|automátic(o|a)); modelos? de linguagem; redes neura*; trein* ~ (modelos?|algoritmos?)',
    training: '(fins|dados) de (treino|treinamento)',
    visiting: `acess(ar|o|os|e|em); aced(er|a|am); consult(ar|a|as); monitor*; index(ar|ação); naveg(ar|ação); rastrear; visitar; ler; pesquisar; interagir; varre*
      leitura; l(ê|eem|eiam?); lid(o|a)s?; percorr*; vasculh*; explorar; escane*; rastre*; sond(ar|agem); consultad*
      acompanh*; vigi*; acessad*; consult(e|em|am); visit(a|am|e|em); naveg(a|am|ue*); acess(a|am)`,
    taking: `copi(ar|a|as|ados?); cole(c)?t(ar|a|ados?); recolh*; extra(ir|ção|cção|ia|ídos?); baixar; descarreg*; download; obt(er|enção); recuper*; captur*
      reprodu*; armazen*; reutiliz*; compilar
      sugar; duplic*; cole(c)?tadas?; colh(er|eita); puxar; clonar; arquivar; garimp*
      copi*; tir(ar|e|em); retir(ar|e|em); sac(ar|am); baix(e|em|am); guard(ar|e|em); colet*; extra*; pux*
      descarga*; transfer(ir|ência); cópias?; capt(ar|ação); apropria*; recolect*; angari*; reunir; reúnam?`,
    using: 'us(ar|o|e|ando|ará); utiliz(ar|ação|ando|e|ará); empreg(ar|o); mediante; recorrer; executar; realizar',
    launching: 'execut(ar|e|em); lan(çar|ce); correr; rod(ar|e); envi(ar|e|em)',
    listing: `adicion*; inclu(ir|a|am|são|íd*); inser*; insira*; const(ar|e|em); figur*; apare*; list(ar|e|em|ad*); publi(car|que*|cad*|cação); cadastr*; regist*; divulg*
      integr*; incorpor*; inscr(ev|i)*; mostr*; exib*; mencion*; anunci*; coloc*; coloqu*; acrescent*
      fichas?; perfi(l|s)`,
    site: `${SITE}; servidor*`,
    content: `conteúdos?; dados; informaç(ão|ões); materia(l|is); textos?; imagens; preços; anúncios; elementos
      foto*; logo*`,
    database: '(bases?|bancos?) de dados; substancia(l|is); repetid*',
    facts: `menus?; ementas?; cardápios?; horários?; catálogos?; disponibilidade; (tabela|lista)s? de preços; preçário; noss(o|a)s? (preços|tarifas|morada|endereço|conta(c)?tos|loja|agenda); calendário de reservas
      noss(o|a)s? (ofertas?|fichas|dados de conta(c)?to)`,
    business: `noss(o|a)s? (negócio|empresa|estabelecimento|clínica|restaurante|hotel|loja|nome|dados|informações); nos (inclua|adicione)*; não (queremos|desejamos)`,
    our: 'noss*; meus?; minhas?',
    republishing:
      'reprodu*; distribu*; comunica*; transform*; modific*; publica*; divulg*; explora*; transmi*; vend(er|a)',
    prohibitions: `proib*; pro_b*; vedad(o|a)s?; veda; interdit*; (não|nem) (\\S+ ){0,3}${ALLOWED}; nenhum* ~~ ${ALLOWED}; não (tem|terá) (o )?direito
      (requer*|necessita*|carece*|depende*|sujeit(o|a)s?|exige*) ~ (\\S+ )?${CONSENT}; (só|somente|apenas) (\\S+ ){0,3}(com|mediante) ~ ${CONSENT}
      (usos?|utilização) (indevid*|abusiv*); (constitu*|considera*) ~ (infração|violação|incumprimento|abuso); (opõe se|se opõe|opomo nos); não inclui
      reserva* ~~ (mineração|prospeção)
      dev* (obter|solicitar|pedir) ~ ${CONSENT}; precisa* ~ ${CONSENT}; ser(á|ão) bloquead*; violam? (est|o|a|noss)*; (fica|ficam|está) (\\S+ )?excluíd*; tolerância zero
      (é|são) (ilícit|ilega)*; não (queremos|desejamos|consentimos|aceitamos|pretendemos); opomo nos; não são bem vind*
      (mantenha|mantém) ~ (longe|fora|afastad*); ninguém; condicionad* ~ ${CONSENT}; recusamos; rejeitamos
      não (admitimos|aprovamos|concedemos|damos|concordamos); dev* ~ (obter|solicitar|pedir|ter) ~ ${CONSENT}
      (objeto|alvo) de (ação|processo|procedimento); afastad(o|a) qualquer; antes de ~~ (fale|contacte|consulte|pergunte)
      não podemos (aceitar|admitir|tolerar|permitir); não (quero|desejo|autorizo|consinto|permito); não é lícit(o|a)
      vetad(o|a)s?; inadmissíve*; inaceitáve*; defes(o|a)(?<=é \\S+); multa contratual; não (dá|confere) ~ direito
      contrári(o|a) a(os)? (est|present|noss)*; infringem?`,
    mustNot: `(não|nem) (se |lhe )?(pod*|dev*|irá|vai); (a|em) não; não \\S+(rá|rás|rão); não (\\S+ )?(utiliz|us|empreg|acess|aced|copi|extra|colet|recolh|realiz)*
      abster*; abstenha*; em (nenhum caso|hipótese alguma|nenhuma hipótese|caso algum); ninguém pode*; (concorda*|compromete*|obriga*|aceita*) ~ não
      evit(e|em|ar); renuncia*; não se destinam?; nenhum* ~ (pod|dev)*`,
    negations: 'não; nem; nenhum*; nunca',
    permissions: `(é|são|está|estão) (permitid|autorizad)*; podem?; poderá; permitimos; bem vind*`,
    conditions: `apenas; somente; só; exclusivamente; (com|mediante|após) ~ ${CONSENT}; se tiver*; permissão; autorização; consentimento
      anuência; aprovação`,
    ownConduct: `utilizamos; usamos; coletamos; recolhemos; oferecemos; podemos(?<!não podemos); treinamos; não (\\S+ ){0,2}respons(á|a)*; não (\\S+ )?garant*
      (seus|teus) dados (\\S+ )?(não|serão)`,
    visitor: 'você; usuári(o|a)s?; utilizador(es)?; visitantes?; clientes?; membros?',
    merchant: 'vendedor(es)?; comerciantes?; fornecedor(es)?; anunciantes?; parceiros?; lojistas?; afiliados?',
    personalData: `(dados|informações) (\\S+ )?(de|dos|sobre) (\\S+ ){0,2}${PEOPLE}; (dados|informaç(ão|ões)) (de caráter )?(pessoa(l|is)|de conta(c)?to|privad*)
      endereços; correio eletrónico; senhas; palavras passe`,
    source: `(tais|seus|esses) dados
      (do|da|no|na|deste|desta|neste|pelo|utilizar|usar) ((o|a|nosso|nossa) )?${SITE}`,
    otherUses: `contas?; regist(r)?(ar|o|os|adas); cadastr*; mensage(m|ns); envi(ar|o|os); publicar; postar; compr(ar|a|as); encomendas?; ingressos; bilhetes
      reserv(ar|as); vot(ar|os?); particip*; lances; cliques?; manipul*; worms?; troia; malicios*; publicidade; formulários?; jogos?; não solicitad*; garantia
      coloca(r|ção); inser(ir|ção|ido); carregar; publicação de; concursos?; sorteios?; passatempos?
      marcaç*; agendament*; avaliações`,
    harm: `sobrecarr*; sobrecarga; danifi*; danos?; interf(er|ir)*; prejudi*; excessiv*; desproporciona*; mais (solicitações|pedidos|requisições)
      interromp*; perturb*; compromet(a|am|er); ataques?; afet*
      spam; não solicitad*
      número de (solicitações|pedidos|requisições); mais mensagens; que (um|uma) (ser humano|humano|pessoa)`,
    connectors:
      'que; de (tal )?(forma|maneira|modo); para; com o (fim|objetivo|intuito); suscetíve*; destinad*; capaz*; quando',
    causes: `para (evitar|proteger|prevenir); porque; pois`,
    aiPurpose: `(para|fins|fim|objetivo|finalidade) (\\S+ ){0,4}(trein|desenvolv|aliment|melhor)* (\\S+ ){0,6}${AI}; (para|fins) (\\S+ ){0,2}${AI}`,
    aiAgents: '(robôs?|bots?|rastreadores|crawlers?|agentes|sistemas) de (ia|inteligência artificial)',
    otherSites: '(web)?(sites|sítios|páginas) (de terceiros|extern*); outros (web)?sites',
    robotsTxt: 'exclusão de robôs',
    obeying: `respeit*; cumpr*; conform*; sig(a|am); de acordo; permit*`,
    disobeying: `em (violação|desacordo); contrári*; ignor*; contorn*; desrespeit*; (sem|não) (respeit|cumpr)*`,
    exceptions: 'salvo; exce(p)?to; exce(p)?ção; a menos que; não se aplica; no entanto; contudo; desde que',
    searchEngines: '(motor(es)?|mecanismos?) de (busca|pesquisa); buscadores; google*',
    examples:
      'inclu(indo|sive|íd*); em (particular|especial); nomeadamente; designadamente; especialmente; por exemplo; como; entre outros',
    anyPurpose: 'qualquer (outro |outra )?(fim|propósito|finalidade|motivo); (outros|quaisquer) fins; fins comerciais',
    conjunctions: 'ou; e; nem; ,',
    anotherAct: `mas; porém; no entanto; (bem|assim) como; (ou|e|nem) (a )?(realizar|praticar|tomar|impor|introduzir|contornar|violar|interferir|sobrecarregar)
      (ou|e|nem) (a )?(utilizar|usar) (qualquer|um|uma|o|os|para)
      porque; pois; (já|uma vez) que`,
    statements: 'você; são; está; estão; pode; podem; poderá; será; serão; tem; utiliza; reserva se',
    references: `isso; isto; fazê lo; tal; tais`,
    elaborations: `(isto|isso|o que) (inclui|abrange|compreende); o mesmo (se aplica|vale); incluem se`,
    following: 'seguintes?; a seguir; abaixo',
    placeholders: `em breve; brevemente; em (construção|preparação|elaboração)`,
    programs: `ferramentas?; máquinas?; computador*; aplicativos; aplicações; dispositivos?(?= (ou|e|,) ); rotinas?`,
    recorded: '(é|são) ~ (recolhid|coletad|regist(r)?ad|armazenad|guardad)*; (recolhe|coleta|regist(r)?a|armazena)m?',
    logging: `ao (visitar|navegar|aceder|acessar); quando (você )?(visita|navega|acede|acessa); durante a (sua )?(visita|navegação)
      (cert|algu|determinad)* (dados|informações); dados técnicos`,
    payments: 'pagamentos?; montante; mensalidades?; caução; subscrição',
    pronouns: 'eles; estes',
    purposes: 'para; a fim de',
    hyperlinks: 'links?; (hiper)?ligaç(ão|ões)',
    definite: 'o; do; este',
    data: 'dados; informaç(ão|ões)',
    identifying: 'identific*',
  },
  links: {
    use: '(termos?|condições) (e condições )?(gerais )?(de |do )?(uso|utilização|serviço)',
    general: 'termos (e |& )?condições; condições gerais(?! de venda); termos (legais|gerais)',
    sale: '(condições|termos) (gerais )?(de )?(venda|compra|reserva|aluguer|contratação)',
    notice: '(avisos?|notas?|informaç(ão|ões)|menções) lega(l|is)',
    bareTerms: 'termos; condições',
    bareNotice: '',
    filler: 'nossos; os; as; e; de; do; ver; ler; política; pt; br',
    privacy: '((termos|condições) de )?privacidade; proteção de dados',
    articles: 'notícias?; produtos?; glossário; artigos?; modelo; como',
  },
};
