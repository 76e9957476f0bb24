import type { TermsVocabulary } from '../terms-vocabulary.js';

export const tr: TermsVocabulary = {
  code: 'tr',
  commonWords: `ve bir bu ile için veya da de olarak her olan tarafından ya gibi herhangi kabul tüm ait hiçbir göre ancak
      ise olup eder web sitesi sitenin değildir yasaktır kullanıcı ilgili işbu hakkı
      koşullar şartlar geçerlidir sitemizi sitemizin sitemizde lütfen izin yer en çok daha önce sonra kadar hem ne şekilde halinde üzere tarihinde olduğu eden edilir alan amacıyla saklıdır`,
  abbreviations: 'vb vs md no tic şti ltd',
  clauses: {
    lookalikes: 'sınırlı olma*; otomatik (olarak )?(yenile|ödeme|uzat|uza|tahsil|onay|karar|iptal)*; yasak değil*',
    scraping: 'kazı(ma|mak|n|y)*; (veri|metin) madencili*; veri (çek|çıkar)(me|ma)*; scrap*; crawl*',
    robots: '(ro)?bot(lar*|u|un|la|unu); örümcek*; kazıyıcı*; (web|ağ) (tarama|gezgin)*; tarayıcı (bot|robot|yazılım)*',
    everyday: '(ro)?bot*; örümcek*; kazı(ma|mak|n|y)*',
    physical: `çocuk*; çim*; bahçe*; mutfak*; havuz*; pil*; batarya*; garanti*; zemin*; tava*; diş(i|ler*)?; oda*
      süpürge*; tekne*; deniz*; can yeleğ*; ayakkabı*; kaynak kod*; yüz(me|ül)*; böcek*; haşere*; duvar*; ilaçla*; yağmur*`,
    automation: `otomatik*; otomat*; otomasyon*; betik*; s(k|c)ript*; komut dosya*; makine(yle|lerle| ile); programatik*
      insan dışı`,
    software:
      '(yazılım|program|araç|uygulama|makine)(lar|ler)?(ı|i)?y?(la|le|ca|ce); (yazılım|program|algoritma)* (ile|aracılığıyla|yoluyla|vasıtasıyla|kullan(arak|ılarak|mayın*))',
    meansAfter: 'ile; aracılığıyla; yoluyla; vasıtasıyla; yardımıyla; tarafından; kullanarak',
    bulk: 'toplu(ca)?; sistematik*; kitlesel; büyük (ölçek|miktar)*; yığın*; topyekun; geniş (çap|ölçek)*',
    wholeSite: `(tüm|bütün) (web )?(site|katalo|veri ?taban)*
      (sitenin|mağazanın|sitemizin|kataloğun|kataloğumuzun) (tamamı|tümü)*; (büyük|önemli) (bir )?(bölüm|kıs)*`,
    gathering: 'topla(ma|n|y)*; derle(me|n|y)*',
    extraction: 'ayıkla*; çıkarıl*(?<=(veri|içerik|bilgi)* çıkarıl*)',
    directories: `rehber(e|de|ler*|ine|inde); (firma|işletme|şirket|sektör) (rehber|liste|veri ?taban|katalo)*
      dizin(e|de|ler*|ine|inde)?; (karşılaştırma|listeleme|yorum|ilan|rezervasyon|toplayıcı) (site|platform|portal)*
      (üçüncü|başka) ~ (platform|veri ?taban|portal)*`,
    registers: `listeler*; kataloğ*; kataloglar*; veri ?taban(ları|ına)*; portallar*; rehber*
      veri ?taban*; platformlar*; listeye; (başka|diğer) (web )?site*`,
    humansOnly: '(yalnızca|sadece) (gerçek )?(insan*|elle|manuel)',
    ai: 'ai; yapay zek*; makine öğren*; dil model*',
    visiting: `eriş*; ziyaret(?!çi)*; tara(ma|n|y)*; (indeks|endeks|dizinle)*; izle(me|n|y)*; oku(ma|n|y)*; sorgu*
      gez(me|in)*; takip*; incele*; gez(en|er); kontrol*`,
    taking: `topla(ma|n|y|r)*; kopya*; indir(me|il|e|ip)*; çek(me|il|e|ip)*; al(ın|ma)*; kayde*; depola*; derle*; elde
      aktar*; çoğalt*; çek(mek|mesi*|iyor*|sin*)?; topla*; al(mak|ması*|ıp); sakla*`,
    using: 'kullan(ım*|ma*|ıl*|arak|a*); aracılığıyla; yoluyla; vasıtasıyla; çalıştır*',
    launching: 'çalıştır*; gönderm*',
    listing: `ekle*; listele*; yer (al|ver)*; kayde*; kayıt; yayı(n|m)la*; dahil e*; göster*
      aktar*; paylaş*; koy(ma|ul)*; sergile*; işlen*; gir(il|me)*; profil*`,
    site: 'site*; sayfa*; platform*; mağaza*; sunucu*; portal*',
    content: 'içeri(k|ğ)*; veri(ler*|yi|nin|si*)?; bilgi*; metin*; görsel*; fotoğraf*; fiyat*; veri ?taban*',
    facts: `menü*; fiyat liste*; çalışma saat*; takvim*; fiyatlarımız*; adresimiz*; iletişim bilgilerimiz*
      boş randevu*; müsaitlik*`,
    business: `(işletme|firma|şirket|bilgiler|restoran|salon|kliniğ|otel|ad|mağaza|dükkan)(i|ı|u)?m(i|ı|u)z*; bizi
      istemiyoruz; istemeyiz`,
    our: `bizim; *(ımız|imiz|umuz|ümüz|amız|omuz|emiz)(?<!(d|t)(i|u)g(i|u)m(i|u)z)*
      benim; (bilgiler|fiyatlar|işletme|firma|site)(i|ı)?m(i|ı|in|ın|e|a|den|dan)?`,
    republishing: 'çoğalt*; dağıt*; yayı(n|m)la*; değiştir*',
    prohibitions: `yasak*; men edil*; (izin|onay|rıza|müsaade)* (\\S+ )?(veril?me|verme|gösterme|edilme|etmi|yok)*
      kabul (edilmez|etmiyoruz|edilme*); istemiyoruz
      (izn|izin|onay)* (\\S+ )?(tabi*|gerek*|bağlı*|şart*|olmadan|olmaksızın|alınmadan|almadan); izinsiz
      (yalnızca|sadece|ancak) ~ (izn|izin|onay)*; ihlal*; engellen*; hukuka aykırı*
      (izin|onay|rıza|müsaade)* (\\S+ )?(vermi|göstermi)*; uygun değil*; hoş karşılan*
      uzak tut*; kimse; hakkı* (yok|bulunma)*; yetkili değil*; reddediyoruz; karşıyız; razı değil*
      istemeyiz; istemem*; (sözleşme|anlaşma)* (\\S+ )?gerek*
      (yasal|hukuki) (yol|işlem)* (başvur|başlat)*; önce bize (danış|sor)*; kapsam dışı*; yasa ?dışıdır; istemiyorum
      cezai şart*; (koşul|şart|sözleşme|kural)* aykırıdır`,
    mustNot: `*(amaz|emez)(lar|ler|sınız|siniz|sın|sin)?; *m(a|e)y(ın|in|ınız|iniz); *m(amalı|emeli)*
      *m(ayacağ|eyeceğ|amayı|emeyi|amanızı|emenizi|aması|emesi)*; kaçın*
      (çalıştır|kullan|kopyala|topla|kazı|ekle|indir|çek|tara)m(a|e)(?= $); feragat; açık değil*`,
    negations: 'hiçbir; değil*; asla; hayır; (toplan|kaydedil|saklan)m(a|e)z',
    permissions: `serbest*; izin veril(ir|mektedir); izin veriyoruz; *(abilir|ebilir)(ler|siniz)?; memnuniyetle`,
    conditions: `yalnızca; sadece; ancak; iz(ni|in)*; onay*; rıza*`,
    ownConduct: `(kullan|topl|işl|sakl|sun)(ı|u|i)yoruz; (kullanırız|toplarız|kullanmaktayız|toplamaktayız)
      sorumlu (değil|tutulamaz)*; sorumluluk*`,
    personalData: `kişisel (veri|bilgi)*; e ?posta (adres)?*; (kullanıcı|üye|müşteri)(lar|ler)?(ın|in)? (veri|bilgi)*
      (veri|bilgi)leriniz*; çerez*; şifre*`,
    otherUses: `hesa(p|b)*; üyelik*; sipariş*; satın; bilet*; rezervasyon*; gönder*; oy; yarışma*; çekiliş*; form(u|lar*)?
      virüs*; yorum*; randevu*`,
    harm: 'aşırı; yük (bindir|oluştur|getir)*; zarar*; boz(a|m)*; aksat*; yavaşlat*; saldır*; kesinti*',
    connectors: 'şekilde; amacıyla',
    causes: 'çünkü; için(?<=(ığı|iği|mek|mak) için); nedeniyle; önlemek',
    aiPurpose: '(zek|model|öğren)* ~ (eğit|geliştir)*',
    obeying: 'uy(an|gun*|duğu*|ması*|mak); saygı*',
    disobeying: 'uymayan; aykırı; yok say*; ihlal ed*; ihlal et*',
    exceptions: 'hariç*; dışında*; istisna*; geçerli değil*; (koşul|şart|kayd)(u|ı)yla; sürece',
    searchEngines: 'arama motor*',
    examples: 'dahil; özellikle; örneğin',
    anyPurpose: '(herhangi bir|hiçbir|ticari|başka) amaç*',
    conjunctions: 'veya; ve; ya da; yahut; ,',
    statements: '*(dır|dir|dur|dür|tır|tir)(?= $)',
    references: 'bu; böyle',
    following: 'aşağıda*; şunlar*',
    placeholders: '(çok )?yakında; yapım aşamasında; hazırlanıyor',
    programs: `yazılım*; program*; makine*; bilgisayar*; araç*; uygulama*`,
    database: 'veri ?taban*',
    recorded: '(kaydedil|toplan|saklan|depolan|işlen)(ir|ır|mekte*|makta*|iyor|ıyor|ebilir|abilir); toplar; kaydeder',
    logging:
      'ziyaret(iniz)? (ettiğinizde|sırasında|esnasında); (log|günlük) (kayıt|dosya)*; (bazı|teknik) (bilgi|veri)*',
    payments: 'ücret(i|ler)?; ödeme(ler)?; tutar; aidat*; kapora',
    cookies: 'çerez(ler)?',
    pronouns: 'bunlar',
    purposes: 'için; amacıyla',
    hyperlinks: 'bağlantı(lar)?; link(ler)?',
    data: 'veri(ler)?(i|in|niz|nizi)?; bilgi*',
    identifying: 'kimliğiniz*',
  },
  links: {
    use: 'kullanım (koşulları|şartları|sözleşmesi); kullanıcı sözleşmesi',
    general: '(şartlar|hükümler|hüküm) ve koşullar*; genel (şartlar|koşullar); üyelik sözleşmesi',
    sale: '(mesafeli )?satış sözleşmesi; rezervasyon (koşulları|şartları)',
    notice: 'yasal (uyarı|bildirim|bilgiler)',
    privacy: 'gizlilik; kvkk; çerez*',
  },
};
