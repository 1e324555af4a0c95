# German, model-translated from en.yaml.

# How the language writes lists, numbers and dates
list.comma: "{first}, {next}"
list.and: "{others} und {last}"
list.or: "{others} oder {last}"
list.more:
  one: "{count} weiterer"
  other: "{count} weitere"
number.thousands: "{thousands}.{units}"
date.long: "{day}. {month} {year}"
date.month.1: Januar
date.month.2: Februar
date.month.3: März
date.month.4: April
date.month.5: Mai
date.month.6: Juni
date.month.7: Juli
date.month.8: August
date.month.9: September
date.month.10: Oktober
date.month.11: November
date.month.12: Dezember

# An old address
redirect.title: Diese Seite ist umgezogen

# The words that records use: `label` stands alone, `inline` inside a sentence, and `meaning` explains it
purpose.training.label: KI-Training
purpose.training.inline: KI-Training
purpose.training.meaning: Sammeln von Inhalten für das Training von KI-Modellen.
purpose.grounding.label: KI-Grounding
purpose.grounding.inline: KI-Grounding
purpose.grounding.meaning: Weitergeben von Inhalten an ein KI-Modell, während es eine Antwort schreibt.
purpose.ai-search.label: KI-Suche
purpose.ai-search.inline: KI-Suche
purpose.ai-search.meaning: Indexieren von Seiten, damit KI-Antworten sie zitieren und verlinken können.
purpose.assistant.label: KI-Assistent
purpose.assistant.inline: KI-Assistenten
purpose.assistant.meaning: Öffnen einer Seite, weil jemand einen KI-Assistenten danach gefragt hat.
purpose.agent.label: KI-Agent
purpose.agent.inline: KI-Agenten
purpose.agent.meaning: Erledigen einer Aufgabe auf einer Website im Auftrag einer Person.
purpose.search.label: Suche
purpose.search.inline: Suche
purpose.search.meaning: Indexieren von Seiten für eine Suchmaschine.
purpose.ads.label: Werbung
purpose.ads.inline: Werbung
purpose.ads.meaning: Prüfen von Seiten für Werbung.
purpose.seo.label: SEO-Werkzeuge
purpose.seo.inline: SEO-Werkzeuge
purpose.seo.meaning: Erfassen von Links und Prüfen von Websites für das Marketing.
purpose.preview.label: Linkvorschau
purpose.preview.inline: Linkvorschau
purpose.preview.meaning: Erstellen der Karte, die beim Teilen eines Links erscheint.
purpose.archive.label: Archivierung
purpose.archive.inline: Archivierung
purpose.archive.meaning: Aufbewahren von Kopien des Webs.
purpose.research.label: Forschung
purpose.research.inline: Forschung
purpose.research.meaning: Sammeln von Seiten für die Forschung.
purpose.monitoring.label: Monitoring
purpose.monitoring.inline: Monitoring
purpose.monitoring.meaning: Beobachten von Seiten auf Erwähnungen, Änderungen oder Störungen.
purpose.security.label: Sicherheit
purpose.security.inline: Sicherheit
purpose.security.meaning: Suchen nach Schwachstellen, Schadsoftware oder Missbrauch.
purpose.feed.label: Feeds
purpose.feed.inline: Feeds
purpose.feed.meaning: Abrufen von Feeds und Podcasts für deren Abonnenten.
purpose.automation.label: Automatisierung
purpose.automation.inline: Automatisierung
purpose.automation.meaning: Senden von Anfragen für ein Programm oder einen Auftrag eines Kunden.
purpose.verification.label: Verifizierung
purpose.verification.inline: Verifizierung
purpose.verification.meaning: Bestätigen, dass eine Website oder Adresse das ist, was ihr Inhaber angibt.
purpose.accessibility.label: Barrierefreiheit
purpose.accessibility.inline: Barrierefreiheit
purpose.accessibility.meaning: Vorlesen, Übersetzen oder Verschlanken einer Seite für ihre Leser.
purpose.data.label: Datenprodukte
purpose.data.inline: Datenprodukte
purpose.data.meaning: Sammeln von Daten für ein Produkt, das weder Suche noch KI ist.
purpose.other.label: Sonstiges
purpose.other.inline: Sonstiges
purpose.other.meaning: Eine Aufgabe, die zu keinem anderen Zweck passt.
cost.none.label: Keine
cost.none.inline: keine
cost.none.meaning: "Eine Sperre kostet Sie weder Besucher noch öffentliche Sichtbarkeit."
cost.low.label: Gering
cost.low.inline: gering
cost.low.meaning: Eine Sperre kostet wenig, oder etwas, das nur wenige Websites nutzen.
cost.medium.label: Mittel
cost.medium.inline: mittel
cost.medium.meaning: "Eine Sperre nimmt Ihre Website aus einem Produkt, das Besucher bringen kann, oder sie stoppt einen Dienst, den Sie nutzen."
cost.high.label: Hoch
cost.high.inline: hoch
cost.high.meaning: Eine Sperre nimmt Ihre Website aus einer wichtigen Besucherquelle, oder sie legt etwas lahm, das die Website braucht.
cost.unknown.label: Unbekannt
cost.unknown.inline: unbekannt
cost.unknown.meaning: Aus den Quellen geht nicht hervor, was eine Sperre kostet.
cost.only-if: "Bedingung: {condition}"
cost.for-some: für manche Websites
kind.crawler.label: Crawler
kind.crawler.inline: Crawler
kind.crawler.meaning: Er ruft Seiten nach eigenem Zeitplan ab.
kind.fetcher.label: Abrufdienst
kind.fetcher.inline: Abrufdienst
kind.fetcher.meaning: Er ruft eine Seite ab, wenn jemand danach fragt.
kind.control.label: Steuer-Token
kind.control.inline: Steuer-Token
kind.control.meaning: Es ist nur ein Name in der robots.txt und ruft nichts ab.
kind.family.label: Familie
kind.family.inline: Familie
kind.family.meaning: Es ist ein Name, auf den mehrere Crawler hören.
status.active.label: Aktiv
status.active.inline: aktiv
status.active.meaning: Der Name ist in Gebrauch.
status.retired.label: Eingestellt
status.retired.inline: eingestellt
status.retired.meaning: Der Name ist nicht mehr in Gebrauch.
status.planned.label: Geplant
status.planned.inline: geplant
status.planned.meaning: Der Name kommt vielleicht in Gebrauch, wirkt aber noch nicht.
status.undocumented.label: Undokumentiert
status.undocumented.inline: undokumentiert
status.undocumented.meaning: Andere berichten davon, und uns liegt keine aktuelle Seite des Betreibers dazu vor.
obeys.yes.label: Ja
obeys.yes.inline: ja
obeys.yes.meaning: Er befolgt die robots.txt.
obeys.partly.label: Teilweise
obeys.partly.inline: teilweise
obeys.partly.meaning: Er befolgt die robots.txt nur in manchen Fällen.
obeys.no.label: Nein
obeys.no.inline: nein
obeys.no.meaning: Er ignoriert die robots.txt.
obeys.unstated.label: Keine Angabe
obeys.unstated.inline: keine Angabe
obeys.unstated.meaning: Die Quellen sagen nicht, ob er die robots.txt befolgt.
evidence.operator.label: Seite des Betreibers
evidence.operator.inline: Seite des Betreibers
evidence.operator.meaning: Der Eintrag stützt sich auf die eigene Seite des Betreibers.
evidence.maker.label: Seite des Herstellers
evidence.reports.label: Berichte Dritter
evidence.reports.inline: Berichte Dritter
evidence.reports.meaning: Der Eintrag stützt sich auf Berichte Dritter.

# Every page
site.title: Crawler-Katalog
site.description: Was jeder Webcrawler tut, was Sie durch eine Sperre verlieren und welche Zeilen in die robots.txt gehören.
nav.skip: Zum Inhalt springen
nav.label: Website
nav.breadcrumbs: Navigationspfad
nav.home: Start
nav.crawlers: Crawler
nav.operators: Betreiber
nav.checker: Prüfer
nav.builder: Generator
nav.logs: "Logs"
nav.downloads: Downloads
nav.guides: Ratgeber
page.contents: Auf dieser Seite
page.edit: Diese Seite bearbeiten
page.edit-record: Diesen Eintrag bearbeiten
page.title-of-list: "{name}: Crawler und robots.txt-Namen"
page.amended:
  one: Das Feld {fields} stammt von dieser Website, der Rest aus dem gemeinsamen Katalog.
  other: Die Felder {fields} stammen von dieser Website, der Rest aus dem gemeinsamen Katalog.
page.own-parts: "Diese Website hat folgende Teile geändert: {fields}. Der Rest stammt aus dem gemeinsamen Katalog."
field.operator: der Betreiber
field.purpose: der Zweck
field.blocking_cost: die Bewertung der Kosten
field.only_if: die Bedingung der Kosten
field.blocking: der Text zu den Kosten
field.sources: einige Quellen
field.checked: das Prüfdatum
field.kind: die Art
field.status: der Status
field.summary: die Zusammenfassung
field.search_effect: die Wirkung auf die Suche
field.caveats: die Vorbehalte
field.notes: die Anmerkungen
field.maker: der Hersteller
field.products: die Produkte
field.evidence: die Grundlage
field.obeys_robots: ob er die robots.txt befolgt
field.crawl_delay: ob er Crawl-delay beachtet
field.falls_back_to: die Gruppen, auf die er ausweicht
field.also_follows: die gemeinsamen Namen, denen er folgt
field.ignores_star: ob er die Stern-Gruppe übergeht
field.fetched_by: wer für ihn abruft
field.seen_in_logs: ob er in Logs vorkommt
field.confused_with: der Name, mit dem er verwechselt wird
field.honoured_by: wer ihn beachtet
field.owner_requested: ob er auf Bestellung kommt
field.user_agent_only: ob sein Name in der robots.txt wirkt
field.from_own_site: ob er die eigene Software der Website ist
field.nameless: ob er einen Namen hat
field.user_agents: die User-Agents
field.match: die Zeichenfolgen, nach denen Serverregeln suchen
field.sent_by_anyone: die User-Agents, die jeder sendet
field.verify: wie man ihn prüft
field.statements: was die Quellen sagen
field.history: der Verlauf
field.examples: die Beispiele
field.aliases: die alten Adressen
field.translations: die Übersetzungen
field.homepage: die Startseite
field.intro: die Einleitung
field.controls: die Einstellungen
field.referrers: die Referrer
field.extra: die eigenen Angaben der Website
footer.label: Über diese Website
footer.engine: Jedes Ergebnis auf dieser Website berechnet dasselbe Programm, nach den Regeln von [RFC 9309]({url}).
footer.license: "Lizenz: [{name}]({url})."
footer.about: Über uns und Methode
footer.feed: Feed
footer.feed-title: Änderungen an Crawlern

# Copy buttons. A screen reader says the label, then what is copied
copy.label: Kopieren
copy.copied: Kopiert
copy.selected: Markiert
copy.block-rule: die Regel zum Sperren
copy.allow-rule: die Regel zum Erlauben
copy.server-rule: die Regel für {server}
copy.dns-commands: die DNS-Befehle

# Labels that tables, filters and facts share
label.name: Name
label.names:
  one: "{count} Name"
  other: "{count} Namen"
label.operator: Betreiber
label.purpose: Zweck
label.summary: Aufgabe
label.cost: Kosten einer Sperre
label.kind: Art
label.obeys: Befolgt robots.txt
label.evidence: Grundlage
label.unstated: Keine Angabe
label.draft: Entwurf
label.own-site: eigene Website
label.third-party: Dritte

# Worked examples
example.caption: Ergebnisse
example.caption-prefix: Ergebnisse, wenn der Namensanfang genügt
example.group: Gruppe
example.no-group: keine
example.allowed: Erlaubt
example.blocked: Gesperrt
example.inline.allowed: erlaubt
example.inline.blocked: gesperrt
example.line: Zeile {line}
example.no-rule: keine Regel
example.open: Im Prüfer öffnen
example.takes-own: "{who} hat eine eigene Gruppe."
example.takes-star:
  one: "{who} fällt unter die Gruppe `*`."
  other: "{who} fallen unter die Gruppe `*`."
example.takes-other:
  one: "{who} fällt unter die Gruppe {group}."
  other: "{who} fallen unter die Gruppe {group}."
example.takes-none: Für {who} gilt keine Gruppe.
example.skips-star: Für {who} gilt keine Gruppe, auch nicht `*`.
example.blocks-all:
  one: Für ihn sperrt die Datei jeden dieser Pfade.
  other: Für sie sperrt die Datei jeden dieser Pfade.
example.allows-all:
  one: Für ihn erlaubt die Datei jeden dieser Pfade.
  other: Für sie erlaubt die Datei jeden dieser Pfade.
example.blocks:
  one: Für ihn sperrt die Datei {blocked}.
  other: Für sie sperrt die Datei {blocked}.
example.allows:
  one: Für ihn erlaubt die Datei {allowed}.
  other: Für sie erlaubt die Datei {allowed}.
example.blocks-and-allows:
  one: Für ihn sperrt die Datei {blocked} und erlaubt {allowed}.
  other: Für sie sperrt die Datei {blocked} und erlaubt {allowed}.
example.reopened: "Die Regel von `*` für {paths} gilt nicht für {who}. Wiederholen Sie die Regel in der Gruppe {group}."
example.reopened-unnamed: "Die Regel von `*` für {paths} gilt nicht für {who}. Wiederholen Sie die Regel in einer Gruppe für {who}."

# A crawler's page: the frame and the headings
crawler.title: "{token}: was es ist, wie Sie es sperren"
crawler.if-blocked: "Wenn Sie sperren:"
crawler.checked: "Geprüft am {date}. Betreiber ändern ihre Angaben: Lesen Sie die Quelle, bevor Sie sich auf eine Regel verlassen."
crawler.more-from: Mehr von {operator}
crawler.json: Dieser Eintrag als JSON
heading.rules: So sperren Sie
heading.cost: Was eine Sperre kostet
heading.statements: Was {operator} sagt
heading.statements-shared: Was die Betreiber sagen
heading.statements-unknown: Was die eigene Seite sagt
heading.reports: Was andere berichten
heading.controls: Was sich bei {operator} womit steuern lässt
heading.groups: Welche Gruppe gilt
heading.examples: Beispiele
heading.pitfalls: Drei Stolperfallen
heading.verify: Echte Anfragen erkennen
heading.check: So prüfen Sie das Ergebnis
heading.notes: Anmerkungen
heading.caveats: Vorbehalte
heading.history: Verlauf
heading.sources: Quellen

# A crawler's page: the lead, by kind and status
notice.draft.label: Entwurf.
notice.draft.record: Dieser Eintrag ist unfertig und ungeprüft. Verlassen Sie sich nicht darauf.
notice.draft.text: Dieser Text ist unfertig und ungeprüft.
notice.retired.label: Eingestellt.
notice.retired.text: Nach den Quellen tritt nichts mehr unter diesem Namen auf.
notice.planned.label: Geplant.
notice.planned.text: Dieser Name kommt vielleicht in Gebrauch, wirkt heute aber nicht.
notice.undocumented.label: Undokumentiert.
notice.undocumented.text: Wir kennen dazu keine aktuelle Seite des Betreibers.
lead.crawler.active: "{token} ist ein Crawler von {operator}."
lead.crawler.retired: "{token} war ein Crawler von {operator}."
lead.crawler.planned: "{token} wäre ein Crawler von {operator}."
lead.crawler.undocumented: "{token} ist ein Crawler, der {operator} zugeschrieben wird."
lead.fetcher.active: "{token} ist ein Abrufdienst von {operator}."
lead.fetcher.retired: "{token} war ein Abrufdienst von {operator}."
lead.fetcher.planned: "{token} wäre ein Abrufdienst von {operator}."
lead.fetcher.undocumented: "{token} ist ein Abrufdienst, der {operator} zugeschrieben wird."
lead.control.active: "{token} ist kein Crawler, sondern ein Name, den Sie für {operator} in die robots.txt schreiben."
lead.control.retired: "{token} war kein Crawler, sondern ein Name, den {operator} in der robots.txt las."
lead.control.planned: "{token} ist kein Crawler, sondern ein Name, den {operator} künftig vielleicht in der robots.txt liest."
lead.control.undocumented: "{token} ist kein Crawler, sondern ein Name, den {operator} Berichten zufolge in der robots.txt liest."
lead.shared-control: "{token} ist kein Crawler, sondern ein Name in der robots.txt für alle Betreiber, die ihn beachten."
lead.family.active: "{token} ist kein einzelner Crawler, sondern ein Name, auf den mehrere Crawler von {operator} hören."
lead.family.retired: "{token} war kein einzelner Crawler, sondern ein Name, auf den mehrere Crawler von {operator} hörten."
lead.family.planned: "{token} ist kein einzelner Crawler, sondern ein Name, auf den mehrere Crawler von {operator} hören würden."
lead.family.undocumented: "{token} ist kein einzelner Crawler, sondern ein Name für mehrere Crawler, die {operator} zugeschrieben werden."
lead.no-operator: "{token} ist ein Token für die robots.txt."
lead.unknown-operator: Der Betreiber von {token} ist nicht bekannt.
lead.software: "{token} stammt von einer Software, die jeder betreiben kann. Hersteller: {maker}."
lead.software.retired: "{token} stammte von einer Software, die jeder betreiben konnte. Hersteller: {maker}."
lead.own-site: Meist ruft damit Ihre eigene Software oder Ihr Hosting Ihre Website auf.
lead.on-request: Er kommt nur auf Anforderung, meist des Inhabers der Website.
lead.ignores-robots: Verlassen Sie sich nicht darauf, dass die robots.txt ihn aufhält.
lead.ignored-robots: Er hielt sich nicht an die robots.txt.
summary.crawler: "Hauptzweck: {purpose}."
summary.control: "Gesteuerte Nutzung: {purpose}."
summary.other-purpose: Die Aufgabe passt zu keinem der aufgeführten Zwecke.
summary.no-purpose: Der Zweck ist noch nicht erfasst.

# A crawler's page: the rules
rules.high-cost: Die Kosten sind hoch.
rules.caution.label: Achtung.
rules.caution.planned: Die Regel bewirkt noch nichts. Sie können sie vorsorglich schon eintragen.
rules.caution.retired: Die Regel wirkt nur, wenn ein anderer Crawler den alten Namen noch liest.
rules.caution.shared: Die Regel zählt nur bei den Betreibern, die den Namen beachten.
rules.caution.user-agent-only: Dieser Name ist nur aus User-Agents bekannt. Die Regel bleibt vielleicht ohne Wirkung.
rules.caution.family: Nicht jeder Crawler der Familie befolgt diese Regel.
rules.caution.control: Die Regel wird nur in manchen Fällen beachtet.
rules.caution.partly: Er befolgt die robots.txt nur in manchen Fällen. Die Regel stoppt vielleicht nicht jede Anfrage.
rules.caution.unstated: Wir kennen keine Zusage, die robots.txt zu befolgen. Die Regel bleibt vielleicht ohne Wirkung.
rules.followers-label: Das trifft auch andere Crawler.
rules.followers:
  one: "Das sperrt auch {names}: Ohne eigene Gruppe gilt dafür die Gruppe {token}."
  other: Das sperrt auch {names}. Für jeden ohne eigene Gruppe gilt die Gruppe {token}.
rules.add-it: Tragen Sie das in die robots.txt ein. Steht der Name dort schon, lassen Sie den [Generator]({url}) die Datei ändern.
rules.run-on: "Hat die Gruppe davor in Ihrer Datei keine Allow- oder Disallow-Zeile, wird sie mitgesperrt."
rules.run-on-guide: Warum Gruppen weiterlaufen
rules.use-the-server: "Abweisen können Sie ihn am Server."
rules.no-rule: "Wir haben keine fertige Regel, die ihn aufhält."
rules.server-reason.ignores: Eine Disallow-Zeile genügt nicht.
rules.server-reason.retired: Eine Regel zählt nur, falls der alte Name noch in Ihren Logs auftaucht.
rules.server-reason.ignores-and-unnamed: Dieser Name taucht nur in User-Agents auf, und eine Disallow-Zeile genügt nicht.
rules.server-reason.obeys-but-unnamed: "Er liest die robots.txt, doch dieser Name taucht nur in User-Agents auf. Wir kennen keine Zusage, dass der Name in der robots.txt wirkt."
rules.server-reason.user-agent-only: "Dieser Name taucht nur in User-Agents auf. Wir kennen keine Zusage, dass er in der robots.txt wirkt."
rules.server-reason.nameless: Er hat weder in der robots.txt noch in seinen Anfragen einen Namen. Eine Regel nach Namen kann also nicht wirken.
rules.server-reason.signature: "Er hat weder in der robots.txt noch in seinen Anfragen einen Namen. Eine Firewall oder ein CDN mit Prüfung von Web-Bot-Auth-Signaturen kann die Anfragen abweisen, die er signiert."
rules.try-robots: Zusätzlich in der robots.txt versuchen
rules.at-the-server: Am Server sperren
rules.server-effect: Jede Regel antwortet seinem User-Agent mit 403, außer für `/robots.txt`. [Wohin sie gehört]({url})
rules.no-server-rule: Eine Serverregel gibt es dafür nicht. {reason}
rules.allow.title: Erlauben
rules.allow.no-rule: Zum Erlauben brauchen Sie keine Regel.
rules.allow.needed: Das brauchen Sie nur, wenn die Gruppe {groups} sonst sperren würde. Ohne Regel dagegen ist schon alles erlaubt.
rules.allow.never-needed: "Die Gruppe `*` gilt für diesen Namen nicht, also brauchen Sie diese Regel nie gegen `*`."
rules.allow.reopens: Eine benannte Gruppe erbt keine Regel von `*`. Diese öffnet also jeden Ordner, den `*` schließt. Übernehmen Sie die Disallow-Zeilen, die weiter gelten sollen.
rules.allow.consents: Bei diesem Namen stimmen Sie mit einer Allow-Regel dem Training zu.

# A crawler's page: the facts, the cost and what the sources say
facts.token: robots.txt-Token
facts.anyone: Wer auch immer die Software betreibt
facts.maker: Hersteller
facts.not-known: Nicht bekannt
facts.products: Arbeitet für
facts.further-purposes: Auch genutzt für
facts.honours-crawl-delay: Beachtet Crawl-delay.
facts.ignores-crawl-delay: Ignoriert Crawl-delay.
facts.checked: Geprüft
facts.not-checked: Noch nicht
facts.third-parties-alone: Diese Angaben stützen sich allein auf Dritte.
facts.third-party-date: Dieses Datum stützt sich nur auf die Lesart Dritter.
shared.caption: "Mehrere Betreiber teilen sich diesen Namen. Der Stand bei jedem:"
shared.works-today: Wirkt heute
shared.details: Einzelheiten
shared.active: Ja
shared.planned: Noch nicht
shared.retired: Nicht mehr
shared.undocumented: Unbestätigt
shared.since: seit {date}
shared.due: ab {date}
blocking.rating: "Unsere Einstufung: {rating}."
blocking.only-if: "Diese Einstufung gilt nur unter folgender Bedingung: {condition}."
blocking.how-we-rate: So stufen wir ein
blocking.search-effect: "Wirkung auf die Suche:"
blocking.confused-with: "Nicht zu verwechseln mit {name}. Wenn Sie diesen Namen sperren: {cost}"
blocking.confused-with-purpose: "Nicht zu verwechseln mit {name} ({purpose}). Wenn Sie diesen Namen sperren: {cost}"
blocking.confused-with-fetcher: "Nicht zu verwechseln mit {name}, dem Crawler, der die Seiten abruft. Wenn Sie diesen sperren: {cost}"
statements.plan: "Ein Plan: wirkt heute nicht"
statements.quote: "„{quote}“"
statements.quoted: Die eingerückten Zitate sind der Wortlaut einer Quelle. Der Rest ist von uns umschrieben.
statements.paraphrased: Der Wortlaut ist unserer.
controls.compare:
  one: "{count} Namen oder Einstellung vergleichen"
  other: "{count} Namen und Einstellungen vergleichen"
controls.control: Mittel
controls.governs: Was es steuert
controls.search-effect: Wirkung auf die Suche
controls.effect-note: Gemeint ist die Wirkung, wenn Sie den Namen sperren oder die Einstellung nutzen.
controls.all: Alle Namen und Einstellungen von {operator}
controls.place.robots: robots.txt
controls.place.server: am Server
controls.place.page: auf Seitenebene
controls.place.account: Kontoeinstellung
source.updated: Aktualisiert am {date}.
source.read: Gelesen mit Stand vom {date}.
source.read-in-copy: Gelesen in einer [Kopie]({url}) vom {date}.
source.read-undated: Gelesen in einer undatierten [Kopie]({url}).

# A crawler's page: groups and pitfalls
groups.order.own: Zuerst gilt eine Gruppe, die {token} nennt.
groups.order.family: "Eine Gruppe, die {token} nennt, ist für die Crawler der Familie ohne eigene Gruppe gedacht."
groups.order.fallback: Fehlt sie, gilt die Gruppe {name}.
groups.order.star: Fehlt sie, gilt die Gruppe `*`.
groups.order.star-last: Erst danach gilt die Gruppe `*`.
groups.order.never-star: Die Gruppe `*` gilt nie.
groups.order.shared: Nennt keine Gruppe {token}, bestimmt auch eine Gruppe für {names} über die Nutzung der abgerufenen Inhalte.
groups.proviso.ignores: Die Beispiele zeigen, was eine Datei verlangt, auch wenn sich dieser Crawler nicht daran hält.
groups.proviso.not-in-use: Die Beispiele zeigen, was eine Datei verlangen würde, wäre der Name in Gebrauch.
groups.proviso.unstated: "So liest es der Standard. Ob sich der Betreiber daran hält, wissen wir nicht."
groups.proviso.user-agent-only: "So verlangt es die Datei. Ob dieser Crawler nach diesem Namen sucht, wissen wir nicht."
groups.proviso.partly: Die Beispiele zeigen, was eine Datei verlangt. Das wird nicht in jedem Fall beachtet.
groups.untitled: Ein Beispiel
groups.file.only-star: Nur eine Sterngruppe
groups.file.blocks-all: Die eigene Gruppe sperrt alles
groups.file.blocks-folder: Die eigene Gruppe sperrt einen Ordner
groups.file.lower-case: In Kleinbuchstaben geschrieben
groups.file.fallback: Nur {name} ist genannt
groups.file.start: Nur der Anfang des Tokens
groups.file.by-prefix: Dieselbe Datei, nach Namensanfang gelesen
groups.case-changes-nothing: Die Ergebnisse sind dieselben wie mit Großbuchstaben. Bei Feldnamen und Token ist die Schreibweise egal, bei Pfaden nicht.
pitfall.one-group: "[Nur eine Gruppe zählt]({url}): Eine benannte erbt nichts von `*` ([RFC 9309]({rfc_url}))."
pitfall.whole-token: "[Schreiben Sie das ganze Token]({url})."
pitfall.short-name: "Bei einer Sperre nur für `{name}` ist {token} beim Vergleich ganzer Namen {exact} und bei Bibliotheken, denen der Anfang genügt, {prefix}."
pitfall.status: "[Eine gestörte robots.txt ist keine fehlende]({url}). Nach dem Standard ist bei 404 alles {missing} und bei 5xx alles {failing}, doch Betreiber weichen ab."

# A crawler's page: verifying and checking
verify.claim: Der Name in Ihrem Log ist nur eine Behauptung.
verify.no-proof: "Wir kennen keine Adressliste zum Herunterladen und keine Reverse-DNS-Prüfung."
verify.no-user-agent: Wir kennen dazu keinen vollständigen User-Agent.
verify.nothing-known: "Wir kennen keinen vollständigen User-Agent, keine Adressliste zum Herunterladen und keine Reverse-DNS-Prüfung."
verify.anyone: Jeder kann diese Software betreiben, also beweist eine Adresse nichts.
verify.some-anyone: "Ein User-Agent mit {texts} kann von einem Programm auf einem beliebigen Rechner stammen. Eine andere Adresse macht ihn also nicht zur Fälschung."
verify.own-site: Prüfen Sie vor einer Sperre, ob die Adresse Ihrem eigenen Server, Hoster oder CDN gehört.
verify.nameless: Seine Anfragen tragen diesen Namen nicht.
verify.retired: Der Name ist eingestellt. Misstrauen Sie einer Anfrage, die ihn noch trägt.
verify.planned: Der Name ist noch nicht in Gebrauch. Misstrauen Sie einer Anfrage, die ihn trägt.
verify.control.forged: Keine echte Anfrage trägt diesen Namen, also greift auch keine Firewall-Regel. Eine Anfrage mit diesem Namen ist gefälscht.
verify.control.forged-unless: Keine echte Anfrage trägt diesen Namen, also greift auch keine Firewall-Regel. Sofern die [Vorbehalte]({url}) nichts anderes sagen, ist eine Anfrage mit diesem Namen gefälscht.
verify.control.seen: Dieser Name ist allein für die robots.txt gedacht. Keine Firewall-Regel kann die Regel dort ersetzen. Dennoch wird von Anfragen mit diesem Namen berichtet. Ob sie echt sind, können wir nicht sagen.
verify.control.fetchers: "Abgerufen wird von {names}."
verify.family: Jeder Crawler der Familie sendet einen eigenen Namen.
verify.family-members: Siehe {names}.
verify.guide: So verifizieren Sie einen Crawler
verify.user-agents:
  one: Der User-Agent
  other: Die {count} User-Agents
verify.address.title: Anhand der Adresse prüfen
verify.address.text: "Die Adressen, die bekanntermaßen dem Betreiber gehören, stehen hier:"
verify.dns.title: Per DNS prüfen
verify.dns.text: "Schlagen Sie die IP-Adresse nach: Ihr Hostname muss unter {domains} liegen. Schlagen Sie dann diesen Hostnamen nach: Er muss wieder dieselbe Adresse ergeben."
verify.dns.reverse: "Rückwärts: die Adresse aus Ihrem Log"
verify.dns.forward: "Vorwärts: der gelieferte Name"
verify.signature.title: Anhand der Signatur prüfen
verify.signature.text: Eine mit Web Bot Auth signierte Anfrage lässt sich anhand der Schlüssel unter [{url}]({url}) prüfen.
check.paste: Fügen Sie Ihre robots.txt in den [Prüfer für {token}]({url}) ein.
check.only-the-file: Der [Prüfer]({url}) zeigt nur, was Ihre robots.txt dazu sagt.
check.logs.obeys: Crawler speichern die Datei zwischen. Ihre Logs ändern sich also erst nach einem Tag oder mehr.
check.logs.partly: Geben Sie Ihren Logs einen Tag oder mehr, und rechnen Sie damit, dass manche Anfragen weitergehen.
check.logs.unstated: "Tragen seine Anfragen diesen Namen, zeigen Ihre Logs in ein paar Tagen, ob er sich an die Regel hält."
check.logs.refused: "Sobald Ihr Server ihn abweist, stehen seine Anfragen nach Seiten mit dem Status 403 in Ihren Logs."
check.logs.unstoppable: Nur Ihre Logs zeigen, ob er kommt.
check.logs.control: Ihre Logs können das nicht bestätigen, denn abgerufen wird unter anderen Namen.
check.logs.family: Suchen Sie in Ihren Logs nach den Namen der Crawler dieser Familie.
check.logs.heirs: In Ihren Logs zeigt sich eine Sperre an den Anfragen von {names}.
check.logs.not-in-use: Erwarten Sie diesen Namen nicht in Ihren Logs.
check.logs.nameless: Weder Ihre robots.txt noch die User-Agents in Ihren Logs zeigen ihn. Sehen Sie in den Ereignissen Ihrer Firewall oder Ihres CDN nach.

# The home page and the lookup
home.covers: Der Katalog umfasst [{names}]({names_url}) von [{operators}]({operators_url}), jeweils mit Quellen und Prüfdatum.
home.operators:
  one: "{count} Betreiber"
  other: "{count} Betreibern"
home.find.title: Namen nachschlagen
home.find.text: Erfahren Sie, wer anklopft und was Sie verlieren, wenn Sie ihn abweisen.
home.check.title: Meine Datei prüfen
home.check.text: Sehen Sie, wen Ihre robots.txt sperrt, durch welche Zeile, und was sie falsch macht.
home.build.title: Datei erstellen
home.build.text: Lehnen Sie KI-Training ab, bleiben Sie in der Suche und behalten Sie Ihre Regeln.
home.logs.title: Sehen, wer wirklich kommt
home.logs.text: "Ihr Zugriffslog zeigt, wohin Ihr Verkehr geht und welche Crawler Ihre Regeln brechen. Es bleibt auf Ihrem Rechner."
home.logs.guide: So werten Sie Ihre Logs aus
home.by-purpose: Nach Zweck
home.changes: Neueste Änderungen
home.follow: In einem Feedreader verfolgen
changes.name: "Änderungen"
changes.description: "Was sich an den Crawlern und an unseren Einträgen geändert hat, das Neueste zuerst."
changes.dates: "Eine Korrektur an einem unserer Einträge trägt das Datum, an dem wir sie bekannt gegeben haben."
changes.by-preset: "Wenn Sie eine unserer Vorauswahlen nutzen, zeigt deren Seite nur die Änderungen, die Sie betreffen:"
changes.all: "Alle Änderungen"
changes.none: "Bisher wurde keine Änderung bekannt gegeben."
changes.older: "Ältere Änderungen stehen auf der Seite des jeweiligen Crawlers und in [der JSON-Liste]({url})."
change.quoted: "„{text}“"
change.none: "keine"
change.enters: "Jetzt gesperrt durch {presets}."
change.leaves: "Nicht mehr gesperrt durch {presets}."
change.allowed: "Jetzt namentlich erlaubt in {presets}."
change.no-longer-allowed: "Nicht mehr namentlich erlaubt in {presets}."
change.cost: "Kosten einer Sperre: {cost}."
change.cost-for-some: "Kosten einer Sperre: {cost}, für manche Websites."
change.record-added: "In den Katalog aufgenommen."
change.record-removed: "Aus dem Katalog entfernt."
change.preset-added: "Diese Vorauswahl ist neu."
change.preset-removed: "Diese Vorauswahl wird nicht mehr angeboten."
change.renamed: "Hieß zuvor {token}."
change.renamed-to: "Heißt jetzt {token}."
change.operator: "Betreiber: jetzt {to} (zuvor {from})."
change.purpose: "Zweck: jetzt {to} (zuvor {from})."
change.blocking-cost: "Kosten einer Sperre: jetzt {to} (zuvor {from})."
change.status: "Status: jetzt {to} (zuvor {from})."
change.kind: "Art: jetzt {to} (zuvor {from})."
change.obeys-robots: "Befolgt robots.txt: jetzt {to} (zuvor {from})."
change.falls-back-to: "Gruppen, auf die er ausweicht: jetzt {to} (zuvor {from})."
change.conditional.on: "Die Kosten gelten jetzt nur für manche Websites."
change.conditional.off: "Die Kosten sind an keine Bedingung mehr geknüpft."
change.user-agent-only.on: "Der Name ist jetzt nur aus User-Agents bekannt."
change.user-agent-only.off: "Der Name ist nicht mehr nur aus User-Agents bekannt."
change.nameless.on: "Er gilt jetzt als Agent ohne Namen, den eine Regel nutzen könnte."
change.nameless.off: "Er hat jetzt einen Namen, den eine Regel nutzen kann."
change.owner-requested.on: "Er gilt jetzt als Besucher, der nur auf Wunsch des Inhabers kommt."
change.owner-requested.off: "Er gilt nicht mehr als Besucher, der nur auf Wunsch des Inhabers kommt."
change.from-own-site.on: "Er gilt jetzt als eigene Software einer Website."
change.from-own-site.off: "Er gilt nicht mehr als eigene Software einer Website."
change.ignores-star.on: "Laut Eintrag ignoriert er jetzt die Gruppe für *."
change.ignores-star.off: "Laut Eintrag ignoriert er die Gruppe für * nicht mehr."
change.also-follows.gained: "Er folgt jetzt auch {values}."
change.also-follows.lost: "Er folgt {values} nicht mehr."
change.match.gained: "Serverregeln suchen jetzt nach {values}."
change.match.lost: "Serverregeln suchen nicht mehr nach {values}."
change.ip-ranges.gained: "Seine Adressen werden jetzt mit {values} abgeglichen."
change.ip-ranges.lost: "Seine Adressen werden nicht mehr mit {values} abgeglichen."
change.reverse-dns.gained: "Ein Hostname unter {values} weist ihn jetzt aus."
change.reverse-dns.lost: "Ein Hostname unter {values} weist ihn nicht mehr aus."
change.web-bot-auth.gained: "Seine Signaturschlüssel liegen jetzt unter {values}."
change.web-bot-auth.lost: "Seine Signaturschlüssel liegen nicht mehr unter {values}."
find.label: Name, User-Agent-Header oder Logzeile
find.button: Suchen
find.needs-script: Die Suche braucht JavaScript. Ohne finden Sie den Namen in der [Liste aller Crawler]({url}).
not-found.name: Seite nicht gefunden
not-found.description: Unter dieser Adresse gibt es keine Seite.
not-found.advice: Schlagen Sie einen Namen nach, oder sehen Sie sich [alle Crawler]({url}) an.

# The lists of crawlers, purposes and guides
index.name: Alle Crawler
index.description: Jeder robots.txt-Name mit Betreiber, Zweck und den Kosten einer Sperre.
index.needs-script: Die Suche braucht JavaScript. Unten stehen alle Namen, sodass die Suche Ihres Browsers sie findet.
index.failed: Die Suche wurde nicht geladen, daher stehen unten alle Namen. Laden Sie die Seite neu, um es noch einmal zu versuchen.
index.query: Name, Betreiber, User-Agent-Header oder Logzeile
index.any: Alle
index.by-purpose: Nach Zweck stöbern
index.main-purpose: Hauptzweck
index.cost: Kosten
index.obeys: Befolgt
index.more: Mehr anzeigen
purposes.main: Namen, die vor allem dazu dienen
purposes.block: "[Sperren Sie sie mit dem Generator]({url})."
purposes.download: Oder laden Sie {presets} herunter.
purposes.stay-open: Geplante Namen bleiben erlaubt, ebenso Crawler, die nur auf Ihre Anforderung kommen.
purposes.further: Namen, die auch diesem Zweck dienen
purposes.further-text: Jeder hat eine andere Hauptaufgabe, die eine Sperre ebenfalls stoppen würde. Seine Seite sagt, ob es einen gezielteren Weg gibt.
purposes.none: Der Katalog hat für diesen Zweck noch keinen Namen.
guides.description: Wie die robots.txt funktioniert, mit durchweg berechneten Ergebnissen.
guides.none: Diese Website hat noch keine Ratgeber.
guides.checked: Geprüft am {date}.

# Operators
operators.description: Wer die Crawler betreibt und welcher Name wofür steht.
operator.description: "{operator}: welchen Namen Sie wofür sperren und was jede Sperre kostet."
operator.unknown.name: Betreiber nicht bekannt
operator.unknown.intro: Die Quellen zeigen nicht, wer diese Namen betreibt. Sonst verbindet sie nichts.
operator.software: "Jeder kann diese Software betreiben, und die Anfragen kommen von ihren Nutzern. Hersteller: {maker}."
operator.names: Welchen Namen Sie wofür sperren
operator.names-caption: Namen nach Zweck
operator.no-purpose: Zweck nicht erfasst
operator.also-served: Das gehört auch zur Arbeit von {names}.
operator.only-served: Kein Name dient allein dazu. Es gehört zur Arbeit von {names}. Eine Sperre träfe also mehr als diese Nutzung.
operator.narrower: Es gibt ein [gezielteres Mittel]({url}).
operator.controls: Mittel außerhalb der robots.txt
operator.example.title: Eine Datei, alle Namen
operator.example.training: Diese Datei schließt in der Gruppe `*` einen Ordner und lehnt KI-Training namentlich ab.
operator.example.cheapest: Diese Datei schließt in der Gruppe `*` einen Ordner und sperrt {token} ({purpose}).
operator.example.left-out: Die Tabelle lässt die Namen aus, die eine Serverregel brauchen.

# The tools' pages and the downloads
page.checker.name: robots.txt prüfen
page.checker.description: Sehen Sie, wen Ihre robots.txt sperrt, durch welche Zeile und zu welchen Kosten.
page.logs.name: "Zugriffslog auswerten"
page.logs.description: "Sehen Sie, wohin Ihr Verkehr ging, welche Bots ihn verursachten und was zu tun ist."
page.builder.name: robots.txt erstellen
page.builder.description: Wählen Sie, wen Sie sperren, und erhalten Sie eine neue robots.txt, die Ihre übrigen Regeln behält.
downloads.description: Fertige robots.txt-Dateien sowie Regeln für Webserver und Cloudflare.
downloads.stable: Die Adressen ändern sich nicht, ein Skript kann sie also abrufen.
downloads.have-one: Sie haben schon eine robots.txt?
downloads.do-not-paste: "Hängen Sie diese Dateien nicht einfach an: Das kann erwünschte Crawler aussperren. Der [Generator]({url}) nimmt dieselbe Änderung vor und behält Ihre Regeln."
downloads.own-choice: Für eine eigene Auswahl schreibt der [Generator]({url}) auch die Serverregeln.
downloads.costliest: "Die teuersten dieser Sperren:"
downloads.blocked:
  one: Der gesperrte Name und seine Kosten
  other: Die {count} gesperrten Namen und ihre Kosten
downloads.left-out: Was in den Serverregeln fehlt, und warum
downloads.pageless: "Gesperrt werden auch diese, die hier keine Seite haben: {names}."
downloads.texts: "Die Serverregeln weisen auch jede Anfrage ab, deren User-Agent {texts} enthält."
downloads.empty: "Diese Vorauswahl betrifft keinen Namen in diesem Katalog."
downloads.follow: "Änderungen an „{preset}“ verfolgen"
downloads.how-to-install: "So richten Sie die Dateien ein"
downloads.in-step: "Aktuell halten"
downloads.in-step.feed: "Wenn sich die Fakten ändern, kommen Crawler zu dieser Vorauswahl hinzu oder fallen heraus; Ihre Datei bleibt aber, wie sie ist. [Der Feed]({url}) sagt Ihnen, wann Sie die Dateien neu abrufen sollten."
downloads.in-step.command: "Mit dem Programm `catalogue` und dem Quellordner dieser Website aktualisiert ein Befehl eine robots.txt. Er behält Ihre eigenen Regeln und lässt Crawler wieder zu, die nicht mehr zur Vorauswahl gehören."
downloads.in-step.label: "den Befehl"
downloads.install: Einrichten
downloads.install-robots: Legen Sie die Datei ins oberste Verzeichnis Ihrer Website, sodass sie unter `/robots.txt` erreichbar ist. Jede Subdomain braucht ihre eigene.

# llms.txt, which is Markdown
llms.intro: Zu jedem Namen gibt es eine Seite mit Quellen und Prüfdatum. Die Kosten einer Sperre sind die eigene Einstufung dieses Katalogs.
llms.data: Daten
llms.records: "[Alle Einträge]({url}): eine Übersicht als JSON; jeder ganze Eintrag steht unter {pattern}"
llms.downloads: "[Downloads]({url}): fertige robots.txt-Dateien und Serverregeln"
llms.crawler: "{operator}, {kind}, {status}. {summary} Kosten einer Sperre: {cost}."

# Presets
preset.no-ai-training.title: Kein KI-Training
preset.no-ai-training.description: Sperrt die Namen, die dem Sammeln von Trainingsdaten dienen. Sie bleiben in der Suche und in der KI-Suche.
preset.no-ai.title: Keine KI
preset.no-ai.description: Sperrt KI-Training, KI-Antworten, Assistenten und Agenten. Sie verlassen die KI-Suche und bleiben in der gewöhnlichen Suche.
preset.no-seo-tools.title: Keine SEO-Werkzeuge
preset.no-seo-tools.description: Sperrt die Crawler von Marketing-Werkzeugen und Site-Audits, die jeder bestellen kann. Erlauben Sie Ihr eigenes Audit namentlich, um es zu behalten.

# Choosing crawlers
selection.evidence: Beleg
selection.empty: "Nichts ist ausgewählt; wählen Sie eine Vorauswahl oder etwas zum Sperren oder Erlauben"
selection.unknown-preset: "Es gibt keine Vorauswahl `{typed}`; wählen Sie {names}"
selection.unknown-preset.near: "Es gibt keine Vorauswahl `{typed}`; meinten Sie `{name}`?"
selection.unknown-kind: "`{typed}` ist kein Selektor; schreiben Sie ein Token oder beginnen Sie mit {kinds}"
selection.unknown-value: "`{kind}:` kennt `{typed}` nicht; wählen Sie {names}"
selection.unknown-value.near: "`{kind}:` kennt `{typed}` nicht; meinten Sie `{name}`?"
selection.no-record: "`{typed}` passt zu keinem Eintrag dieses Katalogs; nennen Sie stattdessen ein Token"
selection.only-skipped: "`{typed}` passt nur zu Crawlern, die ein Selektor übergeht: solchen, die geplant sind, keinen Namen haben oder von Ihrer Website oder auf Ihre Anforderung kommen; um einen zu wählen, nennen Sie sein Token, etwa `{token}`"
selection.bad-token: "`{typed}` ist kein Token; schreiben Sie einen einzelnen Namen ohne Version, aus ASCII-Buchstaben, Ziffern, `_`, `-`, `.` und inneren Leerzeichen"
selection.both: "`{token}` ist zugleich gesperrt und erlaubt; streichen Sie eines von beiden"
selection.uncatalogued: "`{token}` steht nicht im Katalog und wird übernommen, wie Sie es eingegeben haben"
selection.uncatalogued.near: "`{token}` steht nicht im Katalog und wird übernommen, wie Sie es eingegeben haben; meinten Sie {names}?"

# Names and paths as they were typed
typed.version: "`{typed}` enthält eine Version, die in der robots.txt entfällt; schreiben Sie `{token}`"
typed.user-agent: "`{typed}` ist ein ganzer User-Agent, die robots.txt nutzt aber nur den Namen des Crawlers; geprüft wird {names}"
typed.user-agent.unknown: "`{typed}` ist ein ganzer User-Agent und enthält kein Token dieses Katalogs; geben Sie nur den Namen des Crawlers an"
typed.one-name: "`{typed}` steht nicht im Katalog und gilt als ein einziger Name; trennen Sie mehrere durch Kommas"
typed.no-path: "`{typed}` ist kein Pfad; geben Sie einen Pfad wie `/blog/` oder die Adresse einer Seite an"
typed.one-path: "`{typed}` gilt als ein einziger Pfad; trennen Sie mehrere durch Leerzeichen und beginnen Sie jeden mit `/`"
typed.host: "`{typed}` gilt als Startseite einer Website; wenn Sie eine Datei meinen, schreiben Sie `/{typed}`"
typed.backslash: "`{typed}` enthält einen Backslash, der wörtlich genommen wird; trennen Sie die Ordner eines Pfads mit `/`"
typed.pattern: "`{typed}` ist ein Muster; geben Sie den Anfang der zu sperrenden Pfade an, ohne `*` und `$`"
typed.whole-site: "`{typed}` meint die ganze Website; um nur einige Pfade zu schließen, lassen Sie es weg"
typed.too-many-paths: "Geben Sie höchstens {most} Pfade auf einmal an"

# The checker's findings, by code
finding.repeats:
  one: "Zeile {lines} hat denselben Fehler."
  other: "Die Zeilen {lines} haben denselben Fehler."
finding.unlisted:
  one: "Ein weiterer Befund dieser Art ist nicht aufgeführt."
  other: "{count} weitere Befunde dieser Art sind nicht aufgeführt."
finding.caution: "Vorsicht: Diese Änderung würde Ihre Seiten für {names} schließen, und die Kosten sind hoch."
finding.caution.untried: "Vorsicht: Die Datei ist so lang, dass der Prüfer diese Änderung nicht erproben kann. Prüfen Sie die Datei nach der Änderung noch einmal."
finding.not-robots.html: "Das ist eine Webseite, keine robots.txt. Lassen Sie den Server auf /robots.txt mit einer reinen Textdatei antworten, oder mit 404, wenn es keine gibt."
finding.not-robots.utf-16: "Diese Datei ist als UTF-16 gespeichert, was Crawler nicht lesen können. Speichern Sie sie als UTF-8."
finding.not-robots.rich-text: "Diese Datei ist als formatierter Text gespeichert, was Crawler nicht lesen können. Speichern Sie sie als reinen Text in UTF-8."
finding.not-robots.document: "Das sieht nach einem Dokument aus einer Textverarbeitung oder einem ZIP-Archiv aus, nicht nach einer robots.txt. Speichern Sie die Regeln als reinen Text in UTF-8."
finding.not-robots.pdf: "Das ist ein PDF-Dokument, keine robots.txt. Speichern Sie die Regeln als reinen Text in UTF-8."
finding.not-robots.image: "Das ist ein Bild, keine robots.txt. Geben Sie die Textdatei selbst an."
finding.not-robots.compressed: "Diese Datei ist mit gzip oder Ähnlichem komprimiert. Entpacken Sie sie und geben Sie den Text an."
finding.not-robots.binary: "Das sind Binärdaten, keine robots.txt. Geben Sie eine reine Textdatei an."
finding.not-robots.json: "Das ist JSON, vielleicht die Fehlermeldung eines Servers, und keine robots.txt. Lassen Sie den Server auf /robots.txt mit einer reinen Textdatei antworten, oder mit 404, wenn es keine gibt."
finding.not-robots.log: "Das sieht nach einem Zugriffsprotokoll aus, nicht nach einer robots.txt. Ein Log werten Sie mit `catalogue logs` aus."
finding.not-robots.address: "Das ist eine Adresse, nicht der Text einer robots.txt. Öffnen Sie die Adresse und geben Sie den Text an, den sie zeigt."
finding.not-robots.text: "Keine Zeile hier ist eine User-agent-Zeile oder eine Regel, also ist das keine robots.txt. Der Text beginnt mit `{text}` und ist vielleicht eine Fehlermeldung oder etwas anderes."
finding.too-large: "Hier überschreitet die Datei 500 KiB, und Crawler dürfen den Rest ignorieren, wie Google es tut. Kürzen Sie die Datei, etwa indem Sie Ordner statt einzelner Seiten sperren."
finding.escaped-newlines: 'Diese Zeile enthält `\n` als zwei Zeichen, wo Zeilenumbrüche gemeint waren. Crawler lesen sie daher als eine Zeile und übersehen ihre Regeln. Setzen Sie jede Regel in eine eigene Zeile und korrigieren Sie das Programm, das die Datei schreibt.'
finding.invisible-character: "Diese Zeile enthält das unsichtbare Zeichen {character}. Crawler nehmen es als Teil des Textes, sodass die Zeile womöglich nicht trifft, was Sie erwarten. Tippen Sie sie neu als `{instead}`."
finding.pattern-misread.quotes: "Crawler nehmen die Anführungszeichen in `{text}` wörtlich, daher trifft die Zeile nicht, was Sie meinen. Schreiben Sie `{instead}`."
finding.pattern-misread.regex: "`{text}` sieht nach einem regulären Ausdruck aus, aber Crawler kennen nur `*` für beliebigen Text und `$` für das Ende. Alles andere nehmen sie wörtlich. Verwenden Sie als Sonderzeichen nur `*` und `$`."
finding.pattern-misread.name: "Ein Name kennt keine Platzhalter, `{name}` steht also nicht für eine Familie von Crawlern. Nennen Sie jeden in einer eigenen User-agent-Zeile oder schreiben Sie `User-agent: *` für alle."
finding.pattern-misread.encoding: "`{text}` ist nicht als UTF-8 gespeichert. Die Zeile trifft die Seite nur, wenn deren Adresse dieselbe alte Kodierung hat. Speichern Sie die Datei als UTF-8."
finding.read-differently.key: "Googles Parser akzeptiert die Schreibweise in `{text}`, andere überspringen die Zeile. Schreiben Sie `{instead}`."
finding.read-differently.colon: "In `{text}` fehlt der Doppelpunkt. Googles Parser akzeptiert das, andere überspringen die Zeile. Schreiben Sie `{instead}`."
finding.read-differently.key-colon: "In `{text}` fehlt der Doppelpunkt nach dem ersten Wort, daher lesen Parser die Zeile falsch oder überspringen sie. Beginnen Sie sie mit `{instead}:`."
finding.read-differently.joined: "`{text}` enthält mehrere Anweisungen. Die meisten Parser nehmen alles nach dem ersten Doppelpunkt als einen Wert und übersehen die späteren Anweisungen. Setzen Sie jede in eine eigene Zeile."
finding.read-differently.star: "Googles Parser liest `{text}` als `*` und verwirft den Rest. Bei anderen Parsern trifft es keinen Crawler. Schreiben Sie `User-agent: *` allein in die Zeile."
finding.read-differently.space: "`{text}` hat ein Leerzeichen im Pfad. Googles Parser nimmt das als ein Muster, auf das keine Anfrage passt; andere teilen es. Schreiben Sie einen Pfad je Zeile, mit `%20` für ein Leerzeichen."
finding.read-differently.suffix: "Googles Parser liest `{name}` als `{token}`. Bei anderen Parsern trifft es keinen Crawler. Schreiben Sie `User-agent: {token}` und eine weitere Zeile für jeden anderen Crawler, den Sie meinen."
finding.read-differently.list: "Googles Parser liest `{name}` nur als `{token}`. Andere Parser lesen eine Liste oder finden keinen Crawler. Schreiben Sie für jeden Namen eine User-agent-Zeile: {names}."
finding.read-differently.sitemaps: "`{text}` enthält mehrere Adressen, die Crawler für eine halten. Schreiben Sie für jede eine eigene Sitemap-Zeile."
finding.dead-rule.no-group: "`{text}` steht über allen User-agent-Zeilen und gilt daher für keinen Crawler. Verschieben Sie die Zeile in eine Gruppe oder setzen Sie `User-agent: *` darüber."
finding.dead-rule.no-slash: "`{text}` trifft nichts, denn jeder Pfad beginnt mit `/`. Schreiben Sie `{instead}`."
finding.dead-rule.address: "`{text}` trifft nichts, denn eine Regel nimmt einen Pfad und keine Adresse. Schreiben Sie für eine Seite dieser Website nur den Pfad. Ein anderer Host braucht seine eigene robots.txt."
finding.dead-rule.hidden-space: "`{text}` trifft nichts, denn vor dem Pfad steht ein geschütztes oder unsichtbares Leerzeichen. Tippen Sie die Zeile neu als `{instead}`."
finding.dead-rule.fragment: "In der robots.txt beginnt mit `#` ein Kommentar. `{text}` bedeutet also `{instead}`. Den Teil einer Adresse nach `#` fragen Crawler nie an. Löschen Sie die Zeile, wenn Sie nicht die kürzere Regel meinen."
finding.dead-rule.skipped: "Crawler überspringen `{text}`, weil sie den Anfang nicht lesen können. Beginnen Sie die Zeile genau mit `{instead}:`."
finding.relative-url: "`{text}` braucht eine vollständige Adresse mit `https://` und dem Host. So überspringen Crawler die Zeile womöglich."
finding.stray-output: "`{text}` ist HTML oder eine Fehlermeldung, wohl vom Programm, das diese Datei ausliefert. Crawler übergehen das, samt jeder Regel in derselben Zeile. Reparieren Sie das Programm, oder liefern Sie eine einfache Datei aus."
finding.unsupported-line: 'Suchmaschinen lesen `{text}` in einer robots.txt nicht. Setzen Sie `<meta name="robots" content="{instead}">` in die Seite, oder senden Sie den Header `X-Robots-Tag`. Sperren Sie die Seite nicht, sonst sehen Suchmaschinen die Angabe nicht.'
finding.unknown-token.near: "`{name}` steht nicht im Katalog. Es ähnelt `{token}`, trifft diesen Crawler aber nicht. Wenn Sie ihn meinen, schreiben Sie `User-agent: {token}`."
finding.unknown-token.operator: "`{name}` ist ein Betreiber, kein Token. Er betreibt {names}. Nennen Sie jeden Crawler, den Sie meinen."
finding.unknown-token.inside: "`{name}` trifft `{token}` nicht, denn der Wert muss mit dem Token beginnen. Schreiben Sie `User-agent: {token}`."
finding.unknown-token.user-agent: "`{name}` ist ein ganzer User-Agent und nennt keinen Crawler des Katalogs. Crawler suchen nur nach ihrem eigenen kurzen Namen, also hält die Zeile wohl niemanden auf. Sperren Sie einen solchen Client auf dem Server."
finding.partial-token: "`{name}` ist nur der Anfang von `{token}`. Nach Googles Parser und RFC 9309 trifft das nicht, nach manchen Bibliotheken schon. Schreiben Sie `User-agent: {token}`."
finding.partial-token.several: "`{name}` ist nur der Anfang von {names}. Googles Parser und RFC 9309 beziehen es auf keinen davon, manche Bibliotheken schon. Schreiben Sie für jeden, den Sie meinen, eine eigene User-agent-Zeile."
finding.inactive-token.planned: "{token} ist erst geplant. Behalten Sie die Zeile für später, aber verlassen Sie sich heute nicht darauf."
finding.inactive-token.followed: "{token} ist eingestellt, doch {other} folgt dieser Gruppe noch, solange es keine eigene hat. Schreiben Sie `User-agent: {other}`."
finding.inactive-token.replaced: "{token} ist eingestellt. Der Betreiber nutzt dafür jetzt {other}, das diese Datei nicht nennt. Ergänzen Sie `User-agent: {other}`."
finding.inactive-token.retired: "{token} ist eingestellt. Die Zeile schadet nicht, Sie können sie aber streichen."
finding.inactive-token.no-effect: "{token} ist eingestellt, also hat diese Zeile keine Wirkung. Sie können sie streichen."
finding.group-runs-on: "Auf {names} folgt keine Allow- oder Disallow-Zeile. Die Gruppe läuft daher in die Gruppe ab Zeile {next} weiter und übernimmt deren `{rule}` (Zeile {line})."
finding.group-runs-on.end: "Beenden Sie jede Gruppe mit einer Regel: Ein leeres `Disallow:` sperrt nichts."
finding.group-runs-on.copy: "Beenden Sie die erste Gruppe mit einer Kopie der Regeln von `*`, denn eine benannte Gruppe erbt keine davon."
finding.star-rules-dropped:
  one: "Eine benannte Gruppe erbt nichts von `*`. Daher gilt {rules} nicht für {names}. Wiederholen Sie die Regel unter jedem Namen, damit diese Pfade gesperrt bleiben."
  other: "Eine benannte Gruppe erbt nichts von `*`. Daher gelten {rules} nicht für {names}. Wiederholen Sie die Regeln unter jedem Namen, damit diese Pfade gesperrt bleiben."
finding.star-rules-dropped.many: "Eine benannte Gruppe erbt nichts von `*`. Mehrere dort gesperrte Pfade sind daher für {names} offen. Damit sie gesperrt bleiben, wiederholen Sie die Regeln von `*` unter jedem Namen, angefangen mit {rules}."
finding.conflicting-groups: "Diese Zeile sperrt `{pattern}` für {names}, aber Zeile {allow} erlaubt es in einer anderen Gruppe. Die Gruppen verschmelzen, und Allow gewinnt. Löschen Sie die Zeile, die Sie nicht meinen. Stammt sie nicht von Ihnen, prüfen Sie die robots.txt-Einstellung Ihres CDN."
finding.rule-ignored: "{token} befolgt die robots.txt nicht, diese Gruppe hält den Crawler also nicht auf. Sperren Sie ihn am Server."
finding.rule-ignored.nameless: "{token} hat keinen Namen in der robots.txt, also hält diese Zeile ihn nicht auf. Seine Seite im Katalog sagt, was hilft."
finding.costly-block:
  one: "Diese Zeile sperrt {names} von der ganzen Website aus, und die Kosten sind hoch."
  other: "Diese Zeile sperrt {names} von der ganzen Website aus. Jeder davon ist eine wichtige Besucherquelle."
finding.costly-block.pages:
  one: Diese Zeile schließt die Seiten der Website für {names}, und die Kosten sind hoch.
  other: Diese Zeile schließt die Seiten der Website für {names}. Jeder davon ist eine wichtige Besucherquelle.
finding.costly-block.most: Diese Zeile schließt den größten Teil der Website für {names}.
finding.costly-block.if: "Diese Zeile hält {token} fern. Die Kosten sind hoch unter dieser Bedingung: {condition}."
finding.costly-block.open:
  one: Nur {patterns} bleibt offen.
  other: Nur {patterns} bleiben offen.
finding.costly-block.open-sections:
  one: "Der Bereich {patterns} bleibt offen: Dort muss jede Seite liegen, die gefunden werden soll."
  other: "Die Bereiche {patterns} bleiben offen: Dort muss jede Seite liegen, die gefunden werden soll."
finding.costly-block.token: "Um bei {operator} nur {purposes} abzulehnen, sperren Sie stattdessen `{token}`."
finding.costly-block.control: "Um bei {operator} nur {purposes} abzulehnen, verwenden Sie stattdessen `{name}`."
finding.costly-block.star: "Wenn die Website nicht verborgen bleiben soll, sperren Sie unter `*` nur die privaten Ordner."
finding.assets-blocked: "`{rule}` hindert {names} daran, Stylesheets oder Skripte zu laden. Eine Suchmaschine, die eine Seite nicht darstellen kann, bewertet sie womöglich falsch. Streichen Sie die Regel oder erlauben Sie die Dateien, die Ihre Seiten brauchen."
finding.managed-block: "Cloudflare fügt die Zeilen {first} bis {last} beim Ausliefern hinzu; in der Datei auf Ihrem Server stehen sie nicht. Ändern lassen sie sich über die Einstellung für die verwaltete robots.txt im Cloudflare-Dashboard."

# Usage signals
signal.permits: "Für {names} erlaubt die Zeile {uses}."
signal.permits.under: "Für {names} erlaubt die Zeile {uses} unter `{path}`."
signal.refuses: "Für {names} untersagt die Zeile {uses}."
signal.refuses.under: "Für {names} untersagt die Zeile {uses} unter `{path}`."
signal.everyone: jeden Crawler
signal.use.search: die Suche
signal.use.answers: die Nutzung in KI-Antworten
signal.use.training: KI-Training
signal.extent.immediate: "`use=immediate` bittet Crawler, nichts von dem zu behalten, was sie lesen."
signal.extent.reference: "`use=reference` erlaubt Crawlern, den Inhalt zu indexieren, zu zitieren und zu verlinken."
signal.extent.full: "`use=full` erlaubt Crawlern, den Inhalt zusammenzufassen und wiederzugeben."
signal.unknown:
  one: "{items} ist keine Präferenz, die dieser Prüfer kennt."
  other: "{items} sind keine Präferenzen, die dieser Prüfer kennt."
signal.nothing: "Die Zeile nennt keine Präferenz."
signal.void: "Der Großbuchstabe in `{item}` macht die ganze Zeile ungültig. Schreiben Sie es klein."
signal.void.syntax: "`{list}` lässt sich nicht lesen, also besagt die Zeile nichts. Setzen Sie Kommas zwischen die Angaben und kein Leerzeichen um `=`."
signal.outside-group: "Die Zeile steht über allen Gruppen, zählt aber nur innerhalb einer Gruppe."
signal.content-signal: "Content-Signal ist eine Konvention von Cloudflare: Es nennt eine Präferenz und sperrt keinen Pfad."
signal.content-usage: "Content-Usage stammt aus einem IETF-Entwurf: Es nennt eine Präferenz und sperrt keinen Pfad. Es zählt die Zeile mit dem längsten passenden Pfad. Für einen gesperrten Pfad zählt keine Zeile."
signal.license: "Für {names} verweist die Zeile auf die Lizenz unter `{address}`. License stammt aus Really Simple Licensing (RSL): Es nennt Bedingungen und sperrt keinen Pfad."
signal.shared-name.applies: "Keine Gruppe nennt {token}, daher bestimmt diese Gruppe auch, wie {token} das Abgerufene nutzen darf. Den Abruf selbst verhindert sie nicht."
signal.shared-name.outranked: "{token} hat eine eigene Gruppe, die dieser vorgeht. Der Crawler darf alles nutzen, was er nach seiner eigenen Gruppe abrufen darf."

# What the status of a fetch means
checker.status.redirect: "Status {code}: Die Weiterleitungen führen zu keiner Datei. Nach RFC 9309 darf ein Crawler nach fünf Weiterleitungen aufgeben und die Datei als fehlend behandeln, also ist alles erlaubt."
checker.status.redirect.differences: "Einer Weiterleitung, die in höchstens fünf Schritten eine Datei erreicht, wird gefolgt, und deren Regeln gelten."
checker.status.unavailable: "Status {code}: Nach RFC 9309 gilt die Datei als fehlend, also ist alles erlaubt."
checker.status.429.differences: "Google macht bei 429 eine Ausnahme: Es wertet den Status als Serverfehler und unterbricht das Crawlen."
checker.status.unreachable: "Status {code}: Nach RFC 9309 gilt die Datei als unerreichbar, also ist alles gesperrt."
checker.status.no-answer: "Keine Antwort: Nach RFC 9309 gilt die Datei als unerreichbar, also ist alles gesperrt."
checker.status.unreachable.differences: "Die Betreiber halten es verschieden. Google pausiert 12 Stunden und nutzt dann bis zu 30 Tage seine letzte gute Kopie. Amazon behandelt eine nicht abrufbare Datei als fehlend, und Yandex soll die Website als offen behandeln."

# Why the builder writes nothing
builder.refusal.too-large: "Die Datei wäre größer als 500 KiB, und Crawler dürfen ignorieren, was danach kommt. Kürzen Sie sie zuerst."
builder.refusal.too-complex: "Die Datei hat zu viele Fehler und Gruppen, um die Änderungen als sicher nachzuweisen. Beheben Sie eine Art von Befund nach der anderen oder kürzen Sie die Datei."
builder.refusal.shorter-name: "`{token}` lässt sich nicht erlauben, solange `{name}` gesperrt ist: Für Googles Parser nennt `User-agent: {name}` beide. Erlauben Sie beide oder keinen."
builder.refusal.list: "Zeile {line} zählt mehrere Namen auf, von denen Googles Parser nur den ersten liest. Eine eigene Zeile für jeden würde {names} von der Website aussperren. Erlauben Sie auch diese oder schreiben Sie zuerst die Zeile um."
builder.refusal.unsafe: "Es wurde keine sichere Änderung gefunden: Das Ergebnis gäbe `{token}` die falschen Regeln. Beheben Sie, was der Prüfer in der Datei findet, und versuchen Sie es erneut."
builder.refusal.lost-line: "Es wurde keine sichere Änderung gefunden: Im Ergebnis ginge Zeile {line} verloren. Beheben Sie, was der Prüfer in der Datei findet, und versuchen Sie es erneut."
builder.refusal.markers: "Die Markierungen des abgeglichenen Abschnitts sind in Zeile {line} beschädigt. Die Datei braucht eine Zeile, die mit `# BEGIN catalogue-sync` beginnt, und darunter eine Zeile `{end}`. Stellen Sie beide wieder her oder löschen Sie den ganzen Abschnitt."
builder.refusal.inside: "Im abgeglichenen Abschnitt stehen eigene Zeilen, etwa Zeile {line}, die verloren gingen. Verschieben Sie sie über den Abschnitt."
builder.refusal.joins: "Crawler lesen Zeile {line} als Teil der letzten Gruppe im abgeglichenen Abschnitt. Verschieben Sie sie nach oben in die gemeinte Gruppe oder setzen Sie eine User-agent-Zeile darüber."
builder.refusal.runs-on: "Die Gruppe in Zeile {line} hat keine Regel. Ohne den abgeglichenen Abschnitt übernähme sie die Regeln der Gruppe in Zeile {next}. Beenden Sie sie mit einem leeren `Disallow:`."
builder.refusal.allowed-outside: "Zeile {line} lässt {token} herein, Ihre Auswahl sperrt ihn aber. Ein Abgleich ändert nichts außerhalb seines Abschnitts. Nehmen Sie {token} aus dieser Gruppe oder erlauben Sie ihn in Ihrer Auswahl."
builder.refusal.blocked-outside: "Zeile {line} sperrt {token} aus, Ihre Auswahl erlaubt ihn aber. Ein Abgleich ändert nichts außerhalb seines Abschnitts. Nehmen Sie {token} zuerst aus dieser Gruppe."
builder.refusal.list-outside: "Zeile {line} zählt mehrere Namen auf und sperrt einen aus, den Ihre Auswahl erlaubt. Ein Abgleich ändert nichts außerhalb seines Abschnitts. Nehmen Sie diesen Namen zuerst aus der Zeile."
builder.closed: Hohe Kosten, obwohl Sie das nicht gewählt haben
builder.closed.line: "Zeile {line} der neuen Datei: {message}"
builder.closed.run-on: Die Ursache ist eine Gruppe ohne eigene Regel, die die Regeln der nächsten Gruppe übernimmt. `catalogue robots fix` trennt die beiden.

# The builder's report
builder.warnings: Bevor Sie diese Datei verwenden
builder.warnings.managed-edited: "Diese Änderung hält nicht: Sie betrifft Zeilen, die Cloudflare bei jeder Auslieferung hinzufügt. Ändern Sie stattdessen die Einstellung für die verwaltete robots.txt im Cloudflare-Dashboard."
builder.warnings.managed: "Cloudflare fügt die Zeilen {first} bis {last} der alten Datei beim Ausliefern hinzu. Lassen Sie sie in der Datei auf Ihrem Server weg, sonst stehen sie doppelt da."
builder.warnings.unsynced: "Diese Datei hat einen abgeglichenen Abschnitt. Ergänzen Sie `--sync`: Sonst bleibt ein Crawler gesperrt, der nicht mehr zu Ihrer Auswahl gehört, und Änderungen im Abschnitt halten nicht."
builder.warnings.adoptable: "Ein früherer Lauf hat ab Zeile {line} Sperren außerhalb des abgeglichenen Abschnitts geschrieben. Sie ändern sich nicht mit Ihrer Auswahl. Um sie in den Abschnitt zu holen, führen Sie `catalogue robots write` einmal mit `--sync --adopt` aus."
builder.warnings.not-adopted:
  one: "Die Gruppe in Zeile {lines} der alten Datei bleibt, weil manche ihrer Regeln von Ihnen stammen könnten. Löschen Sie sie, wenn Sie sie nicht mehr wollen."
  other: "Die Gruppen in den Zeilen {lines} der alten Datei bleiben, weil manche ihrer Regeln von Ihnen stammen könnten. Löschen Sie die, die Sie nicht mehr wollen."
builder.changes: Was sich geändert hat
builder.changes.none: "Nichts: Die Datei sagt das bereits."
builder.changes.blocked: "Jetzt für die ganze Website gesperrt: {names}."
builder.changes.closed: "Jetzt für {paths} gesperrt, sonst mit denselben Regeln wie zuvor: {names}."
builder.changes.already-blocked: "Bereits gesperrt: {names}."
builder.changes.named: "Bisher unter einem anderen Namen oder `*` gesperrt, jetzt namentlich: {names}."
builder.changes.opened: "Jetzt erlaubt: {names}. Weiter gesperrt: {patterns}."
builder.changes.opened-wide: "Jetzt erlaubt: {names}. Nichts bleibt gesperrt; ergänzen Sie also für jeden privaten Ordner eine Disallow-Zeile."
builder.changes.left-alone: "Bereits erlaubt, mit denselben Regeln wie zuvor: {names}."
builder.changes.pinned: "Die Regeln für {names} bleiben gleich. Sie stehen jetzt in einer eigenen Gruppe, weil sich die bisher geltende Gruppe geändert hat."
builder.changes.outranks: "{token} hat jetzt eine eigene Gruppe, die `{name}` vorgeht. Der Crawler darf alles nutzen, was er nach seiner eigenen Gruppe abrufen darf."
builder.changes.countered: "Für {names} wurden weitere Disallow-Zeilen ergänzt. Sie gehen den Allow-Zeilen einer Gruppe vor, die in der Datei bleibt."
builder.changes.shorter-name: "Die Änderung betrifft auch {names}, weil Googles Parser die Zeile für einen längeren Namen auch auf den kürzeren bezieht."
builder.changes.split:
  one: "Zeile {lines} zählte mehrere Namen auf, von denen Googles Parser nur den ersten las. Jeder Name hat jetzt eine eigene Zeile."
  other: "Die Zeilen {lines} zählten mehrere Namen auf, von denen Googles Parser nur den ersten las. Jeder Name hat jetzt eine eigene Zeile."
builder.changes.split-reaches: "Damit gilt die Sperre jetzt auch für {names}. Bei Parsern, die solche Listen lesen, war das schon bisher so."
builder.changes.ended-group: "Ihre letzte Gruppe hatte keine Regel und wäre in die neuen Zeilen weitergelaufen. Sie endet jetzt mit einem leeren `Disallow:`, das nichts sperrt."
builder.changes.let-in: "Wieder zugelassen: {names}."
builder.changes.altered: "Für {names} haben sich die gesperrten Pfade geändert. Womöglich bleibt keiner übrig."
builder.changes.section-removed: "Der abgeglichene Abschnitt ist entfernt, weil nichts gewählt ist."
builder.outside: "Außerhalb des abgeglichenen Abschnitts"
builder.outside.at: "{token} (Zeile {line})"
builder.outside.star: "Zeile {line} sperrt jeden Crawler ohne eigene Gruppe."
builder.outside.others: "Außerhalb des Abschnitts gesperrt, obwohl nicht in Ihrer Auswahl: {names}."
builder.outside.chosen: "Außerhalb des Abschnitts gesperrt; sie bleiben es also, wenn sie aus Ihrer Auswahl fallen: {names}."
builder.outside.twice: "Diese Crawler haben auch außerhalb des Abschnitts eine Gruppe: {names}. Der Standard führt beide Gruppen zusammen, manche Crawler lesen aber nur die erste. Nehmen Sie diese Namen aus Ihren eigenen Gruppen. Tragen Sie sie wieder ein, wenn Sie die Crawler nicht mehr sperren."
builder.costs: Was es kostet
builder.costs.paths: "Das sind die Kosten einer Sperre der ganzen Website. Hier betreffen sie nur {paths}."
builder.costs.high: "{token} ({purpose}), hohe Kosten: {sentence}"
builder.costs.medium: "{token} ({purpose}), mittlere Kosten: {sentence}"
builder.costs.low: "{token} ({purpose}), geringe Kosten: {sentence}"
builder.costs.if: "{token} ({purpose}), Kosten: {cost}. Bedingung: {condition}. {sentence}"
builder.costs.unknown: "Kosten unbekannt: {names}."
builder.costs.uncatalogued: "Nicht im Katalog, daher sind die Kosten unbekannt: {names}."
builder.costs.none: "Kein Verlust an Sichtbarkeit oder Besuchern: {names}."
builder.trade-offs: Abwägungen
builder.trade-offs.also: "Wer {names} sperrt, verweigert auch {purposes}."
builder.left-open: Was offen bleibt
builder.left-open.one: "{token} bleibt erlaubt, obwohl der Crawler auch für {purposes} genutzt wird. So können Sie widersprechen:"
builder.left-open.token: "Sperren Sie `{token}`, um {purposes} zu verweigern."
builder.left-open.token-blocked: "`{token}` verweigert {purposes}, und diese Datei sperrt es."
builder.left-open.control: "`{name}`: {governs}"
builder.left-open.control-again: "`{name}`, wie oben."
builder.left-open.no-remedy: "Erlaubt, obwohl auch für {purposes} genutzt: {names}. Der Katalog kennt keinen Widerspruch außer der Sperre."
builder.left-open.owner-requested: "Erlaubt und nur auf Ihren eigenen Wunsch unterwegs: {names}."
builder.ignoring: Wer die Regel ignorieren könnte
builder.ignoring.no: "Hier wird die robots.txt bekanntermaßen ignoriert, es braucht also eine Serverregel: {names}."
builder.ignoring.nameless: "Die Regel bewirkt nichts bei Crawlern, die in der robots.txt keinen Namen haben: {names}."
builder.ignoring.user-agent-only: "Nur aus User-Agents bekannt, ohne Beleg, dass die robots.txt gelesen wird; nutzen Sie also eine Serverregel: {names}."
builder.ignoring.partly: "Die robots.txt wird nur in manchen Fällen befolgt von {names}."
builder.ignoring.unstated: "Ohne Angabe, ob die robots.txt befolgt wird: {names}."
builder.ignoring.planned: "Erst geplant, verlassen Sie sich also noch nicht auf die Regel: {names}."
builder.ignoring.retired: "Eingestellt und nur vorsorglich genannt: {names}."
builder.ignoring.texts: "Die Vorauswahl weist auch jede Anfrage ab, deren User-Agent {texts} enthält. Das können nur ihre Serverregeln."

# The report on fixes
mend.mended: Was behoben wurde
mend.mended.none: "Nichts: Die Datei ist unverändert."
mend.mended.lines:
  one: "`{code}` in Zeile {lines}."
  other: "`{code}` in den Zeilen {lines}."
mend.verdicts: Ergebnisse, die sich ändern
mend.verdicts.none: "Keine, so wie Googles Parser die Datei liest."
mend.verdicts.for: "Für {names}:"
mend.verdicts.for-star: "Für jeden Crawler, der `*` folgt:"
mend.verdicts.blocked: "Jetzt gesperrt: {patterns}, außer wo ein längeres Allow gilt."
mend.verdicts.allowed: "Jetzt erlaubt: {patterns}, außer wo ein anderes Disallow gilt."
mend.unmended: Nicht behoben
mend.unmended.shuts-out: "`{code}` in Zeile {line}: Die Korrektur würde {names} von der Website aussperren und erfolgt daher nur auf Ihren Wunsch."
mend.unmended.opens: "`{code}` in Zeile {line}: Die Korrektur würde `{path}` für {token} öffnen, obwohl `*` den Pfad sperrt. Sie erfolgt daher nur auf Ihren Wunsch."
mend.unmended.decision:
  one: "`{code}` in Zeile {lines} braucht Ihre Entscheidung und wird daher nur auf Ihren Wunsch behoben."
  other: "`{code}` in den Zeilen {lines} braucht Ihre Entscheidung und wird daher nur auf Ihren Wunsch behoben."
mend.unmended.by-hand:
  one: "`{code}` in Zeile {lines} muss von Hand behoben werden."
  other: "`{code}` in den Zeilen {lines} muss von Hand behoben werden."

# Server rules: what a list does
export.heading: "{title}, für {server}"
export.date: "Aus Daten vom {date}."
export.untitled: Gewählte Crawler
export.refused:
  one: "Diese Regeln antworten {count} Crawler mit 403, außer bei /robots.txt."
  other: "Diese Regeln antworten {count} Crawlern mit 403, außer bei /robots.txt."
export.refused-texts: "Die Regeln suchen im User-Agent nach {texts}."
export.only-a-claim: "Ein User-Agent ist nur eine Behauptung. Diese Regeln halten Crawler auf, die ihren Namen nennen, aber keinen, der sich als Browser ausgibt."
export.nobody: Diese Regeln weisen niemanden ab.
export.no-rule: "Für {names} gibt es hier keine Regel."
export.too-many:
  other: "Diese Liste braucht {count} Regeln, der kostenlose Tarif bietet Platz für {most}. Wählen Sie weniger Crawler, oder nutzen Sie das JavaScript-Modul in einem Worker."
export.costs: "Was das kostet:"

# Server rules: why a crawler has none
export.left-out.heading: "Ausgelassen, daher in der robots.txt zu sperren:"
export.left-out.uncatalogued: Der Name steht nicht im Katalog, daher ist sein User-Agent nicht bekannt.
export.left-out.pageless: Seine Anfragen tragen keinen Namen, auf den sich eine Regel verlassen könnte.
export.left-out.draft: Sein Eintrag ist noch ein Entwurf.
export.left-out.fetched-by: "Das ist nur ein Name in der robots.txt. Die Anfragen kommen von {names}."
export.left-out.control: Das ist nur ein Name in der robots.txt, ohne eigenen User-Agent.
export.left-out.family: Auf diesen Namen hören in der robots.txt mehrere Crawler. Jeder sendet seinen eigenen Namen.
export.left-out.planned: Der Name wird noch nicht verwendet.
export.left-out.no-name: Er hat keinen Namen in seinen Anfragen und auch keinen in der robots.txt.
export.left-out.unknown: Sein User-Agent ist nicht bekannt.
export.left-out.nameless: Sein User-Agent enthält seinen Namen nicht, daher kann ein Server ihn nicht von anderen unterscheiden.
export.left-out.too-long: Sein Erkennungstext ist für eine Serverregel zu lang.
export.left-out.collides: "Seine Regel würde nach „{text}“ suchen, was auch {token} sendet."
export.left-out.inside-others: Sein Name steckt auch in anderen User-Agents, und Cloudflares kostenloser Tarif kann sie nicht unterscheiden. Das JavaScript-Modul kann es.

# Server rules: how to install them
export.nginx.step.1: "Speichern Sie die Datei als `/etc/nginx/snippets/crawlers.conf`. Sie ersetzt nicht Ihre eigene `nginx.conf`."
export.nginx.step.2: "Setzen Sie `include /etc/nginx/snippets/crawlers.conf;` an den Anfang des `server`-Blocks Ihrer Website."
export.nginx.step.3: "Prüfen Sie mit `nginx -t`, und laden Sie nginx dann neu."
export.apache.step.1: "Speichern Sie die Datei als `/etc/apache2/crawlers.conf`."
export.apache.step.2: "Setzen Sie `Include /etc/apache2/crawlers.conf` in den `<VirtualHost>`-Block Ihrer Website."
export.apache.step.3: "Prüfen Sie mit `apachectl configtest`, und laden Sie Apache dann neu."
export.apache.step.4: "Nehmen Sie bei Shared Hosting stattdessen die Regeln für `.htaccess`. Die Regeln in dieser Datei können dort jede Seite lahmlegen."
export.caddy.step.1: "Speichern Sie die Datei als `/etc/caddy/crawlers.caddy`. Sie ersetzt nicht Ihr eigenes `Caddyfile`."
export.caddy.step.2: "Setzen Sie `import /etc/caddy/crawlers.caddy` an den Anfang des Blocks Ihrer Website, vor jedes `handle`."
export.caddy.step.3: "Prüfen Sie mit `caddy validate --config /etc/caddy/Caddyfile`, und laden Sie Caddy dann neu."
export.haproxy.step.1: "Fügen Sie die Regeln in den `frontend`-Abschnitt Ihrer Website ein, vor dessen anderen `http-request`-Zeilen. Der Abschnitt braucht `mode http`."
export.haproxy.step.2: "Prüfen Sie mit `haproxy -c -f /etc/haproxy/haproxy.cfg`, und laden Sie HAProxy dann neu."
export.htaccess.step.1: "Sichern Sie die Datei `.htaccess` im obersten Ordner Ihrer Website, falls es eine gibt."
export.htaccess.step.2: "Fügen Sie die Regeln am Anfang dieser Datei ein. Sie brauchen Apache 2.4 und nur `AllowOverride FileInfo`."
export.htaccess.step.3: "Öffnen Sie Ihre Website, um zu sehen, ob sie noch läuft. Rufen Sie sie dann mit `curl -I -A NAME` ab, wobei NAME ein abgewiesener Crawler ist. Die Antwort muss 403 sein."
export.cloudflare.step.1: "Legen Sie bei Cloudflare in den Sicherheitseinstellungen Ihrer Domain für jeden Ausdruck der Datei eine benutzerdefinierte Regel an."
export.cloudflare.step.2: "Fügen Sie den Ausdruck in den Ausdruckseditor ein, ohne die Zeilen, die mit `#` beginnen. Wählen Sie die Aktion „Blockieren“, und aktivieren Sie die Regel."
export.cloudflare.step.3: "Beobachten Sie einige Tage die Sicherheitsereignisse. Die Regeln treffen auch einen längeren Namen, der einen gewählten enthält, sofern der Katalog den längeren Namen nicht kennt."
export.javascript.step.1: "Speichern Sie die Datei als `crawlers.js` im obersten Ordner Ihres Projekts. Bei Next.js gehören sie und `proxy.js` neben den Ordner `app`, der in `src` liegen kann. An anderer Stelle sperren sie nichts."
export.javascript.step.2: "Rufen Sie `refuse(request)` vor Ihrem eigenen Code auf, und geben Sie die Antwort zurück, falls es eine gibt. Der Kommentar der Datei enthält die Zeilen für Cloudflare Workers, Netlify, Vercel und Next.js."
export.json.step.1: "Weisen Sie in Ihrem eigenen Programm jede Anfrage ab, deren User-Agent zu einem der `patterns` passt. Sie stehen in der Syntax von RE2."
export.json.step.2: "Liefern Sie `/robots.txt` immer aus, damit ein Crawler lesen kann, was Sie sonst ablehnen."

# The lookup on the index
lookup.all:
  one: "{all} Name."
  other: "{all} Namen."
lookup.some:
  one: "{some} von {all} Namen."
  other: "{some} von {all} Namen."
lookup.further:
  one: "Bei {count} davon, am Ende der Liste, ist das nicht der Hauptzweck."
  other: "Bei {count} davon, am Ende der Liste, ist das nicht der Hauptzweck."
lookup.also: "(auch {purpose})"
lookup.main-only: Nur als Hauptzweck
lookup.nothing: Dazu passt nichts im Katalog.
lookup.hidden: Die Filter verbergen alle Treffer.
lookup.unknown-filter: "Die Adresse verlangt „{filter}“. Das steht hier nicht zur Wahl und wird daher nicht angewendet."
lookup.claim: "Das gibt sich als {token} aus."
lookup.reported: "{token} ist nur für die robots.txt gedacht, doch es wurde von Anfragen mit diesem Namen berichtet."
lookup.forged: "{token} ist nur ein Name in der robots.txt und wird nie wirklich gesendet. Eine Anfrage, die ihn trägt, ist also gefälscht."
lookup.read: "Gesucht wurde nur nach diesem User-Agent: {agent}"
lookup.no-user-agent: Das sieht nach einem Teil eines Logs aus, doch darin wurde kein User-Agent gefunden. Fügen Sie eine ganze Zeile ein, oder nur den User-Agent.
lookup.reading: Das wird als User-Agent gelesen …
lookup.no-core: Um einen User-Agent oder eine Logzeile zu lesen, braucht die Seite WebAssembly, und das ist hier nicht gestartet. Suchen Sie stattdessen nach dem Namen.
lookup.too-long: Das ist zu lang für eine Logzeile. Fügen Sie eine Zeile ein, oder nur den User-Agent.

# The checker and the builder: what both say
tool.loading: Der Katalog wird geladen …
tool.failed: Der Katalog wurde nicht geladen. Laden Sie die Seite neu, um es noch einmal zu versuchen.
tool.no-scripts: Die Skripte dieser Seite wurden nicht geladen. Laden Sie die Seite neu, um es noch einmal zu versuchen.
tool.no-core: Dieses Werkzeug ist nicht gestartet.
tool.no-core.instead: "Es braucht WebAssembly, das abgeschaltet ist oder nicht geladen wurde. Die {downloads} kommen ohne aus."
tool.no-core.link: fertigen Dateien
tool.fault: Diese Seite hat einen Fehler und kann Ihnen keine Antwort geben.
tool.optional: optional
tool.logs.private: "Nichts wird hochgeladen: Ihr Browser liest die Dateien."
tool.logs.no-script: "Diese Seite braucht JavaScript. Der Befehl unten liefert denselben Bericht."
tool.logs.files: "Ihre Zugriffslogs"
tool.logs.files-hint: "Wählen Sie sie aus, oder ziehen Sie sie auf diese Seite. Sie dürfen als `.gz` oder `.zst` gepackt sein."
tool.logs.where: "Wo finde ich mein Log?"
tool.logs.sample: "Erfundenes Beispiel ausprobieren"
tool.logs.sample-name: "erfundenes Beispiel"
tool.logs.is-sample: "Dieser Bericht beruht auf einem erfundenen Beispiel. Keine dieser Anfragen gab es wirklich."
tool.logs.robots: "Ihre robots.txt"
tool.logs.robots-hint: "Damit zeigt der Bericht, wer sich nicht daran hielt."
tool.logs.no-robots: "Entfernen"
tool.logs.preset: "Was würde diese Sperre sparen?"
tool.logs.no-preset: "Keine Sperre"
tool.logs.none-yet: "Wählen Sie nun ein Log."
tool.logs.reading: "Wird gelesen…"
tool.logs.cancel: "Abbrechen"
tool.logs.cancelled: "Abgebrochen. Es gibt keinen Bericht."
tool.logs.done: "Der Bericht ist fertig."
tool.logs.save: "Bericht speichern"
tool.logs.cannot-verify: "Diese Seite kann keine Adressen prüfen, der Name eines Crawlers kann also gefälscht sein. Das Programm `catalogue` kann sie prüfen. Die Optionen, die der Bericht nennt, gehören zu diesem Programm:"
tool.logs.refused: "Es gibt keinen Bericht."
tool.logs.cannot-open: "{name} lässt sich nicht öffnen. Ist es ein Ordner, wählen Sie die Dateien darin. Hat sich die Datei geändert, wählen Sie sie erneut."
tool.logs.no-rules: "Sie hat keine User-agent-Zeile und sperrt daher nichts. Entfernen Sie sie, oder wählen Sie eine andere."
tool.logs.no-user-agents: "Die Datei enthält keine User-Agents und sagt daher nicht, wer kam. Bitten Sie Ihren Hoster um ein Log im Format `combined`."
tool.logs.unreadable: "Die Datei lässt sich nicht als UTF-8-Text lesen. Ein zip- oder tar-Archiv entpacken Sie bitte zuerst."
tool.logs.no-log: "Die Datei ist kein Zugriffslog in einem bekannten Format. Zeile {line} lautet `{text}`."
tool.logs.empty: "Die gewählten Dateien enthalten keine Anfragen."
tool.logs.instead.no-robots: "Wer sich nicht an die Regeln hält, sehen Sie, wenn Sie auch Ihre robots.txt wählen."
tool.logs.instead.next.crawler: "{name}: {took}. Kosten der Sperre: {cost}. {reason}"
tool.logs.instead.doubt.list-not-asked: "{number} lassen sich mit `catalogue logs --verify` anhand der Listen der Betreiber prüfen."
tool.logs.instead.doubt.dns-not-asked: "{number} lassen sich mit `catalogue logs --verify-dns` per Reverse-DNS prüfen."
tool.logs.instead.unknown-intro: "Diese Bots nennen einen Namen, der im Katalog fehlt."
tool.logs.instead.colophon: "In Ihrem Browser erstellt aus: {files}. Die Tage gelten in UTC."
tool.start-only: Hier steht nur der Anfang. Download und Kopie enthalten alles.
tool.more.batch:
  other: "{some} weitere von {count} zeigen"
tool.more.rest:
  other: "{count} weitere zeigen"
tool.more.text: Den Rest zeigen
tool.lines.batch:
  other: "{some} von {count} weiteren Zeilen zeigen"
tool.lines.rest:
  one: "{count} weitere Zeile zeigen"
  other: "{count} weitere Zeilen zeigen"
tool.cost.one: "Kosten: {cost}"
tool.cost.highest:
  one: "{count} Name. Höchste Kosten: {cost}"
  other: "{count} Namen. Höchste Kosten: {cost}"
tool.cost.if-blocked: "Kosten einer vollen Sperre: {cost}"
tool.diff.title: Alt und neu
tool.diff.added: "Hinzugefügt:"
tool.diff.removed: "Entfernt:"
tool.download.robots: robots.txt herunterladen
tool.download.costly: Trotz hoher Kosten herunterladen
tool.download.file: "{name} herunterladen"
tool.download.done: Veröffentlichen Sie die Datei nun auf Ihrer Website als /robots.txt, genau unter diesem Namen.
tool.copy.button: Kopieren
tool.copy.done: Kopiert. Ersetzen Sie damit den ganzen Inhalt Ihrer alten Datei.
tool.copy.not-utf-8: "Nicht kopiert: Ihre Datei ist kein UTF-8, Kopieren würde sie verändern. Laden Sie sie stattdessen herunter."
tool.copy.selected: Der Browser hat das Kopieren abgelehnt. Die Datei ist markiert, damit Sie sie selbst kopieren können.

# The visitor's file
tool.file.label: Ihre robots.txt
tool.file.hint: "Fügen Sie sie hier ein, oder ziehen Sie sie hierher. Sie liegt auf Ihrer Website unter `/robots.txt`. Nichts verlässt Ihren Browser."
tool.file.choose: Datei wählen
tool.file.clear: Leeren
tool.file.chooser: Ihre robots.txt als Datei
tool.file.not-in-address: Diese Datei ist zu lang für die Adresse der Seite. Nach dem Neuladen oder wenn Sie einem Link folgen, müssen Sie die Datei erneut angeben.
tool.file.read:
  one: "{name} gelesen: {count} Byte."
  other: "{name} gelesen: {count} Bytes."
tool.file.long: Die Datei ist zu lang, um sie hier zu bearbeiten, und nur ihr Anfang wird gezeigt.
tool.file.not-utf-8: Die Datei ist kein UTF-8 und lässt sich hier daher nicht bearbeiten.
tool.file.one-at-a-time: Ziehen Sie jeweils nur eine Datei hierher.
tool.file.too-large: "{name} überschreitet die Grenze von 10 MiB für eine robots.txt."
tool.file.text-too-large: Der Text überschreitet die Grenze von 10 MiB für eine robots.txt.
tool.file.unreadable: "{name} lässt sich nicht lesen. Wählen Sie die Datei erneut, oder fügen Sie ihren Text ein."
tool.file.address: "Das ist eine Adresse, und diese Seite ruft nichts ab. Öffnen Sie die `/robots.txt` der Website in einem anderen Tab, und fügen Sie ihren Text ein."

# The checker
tool.checker.no-script: "Der Prüfer braucht JavaScript, weil er in Ihrem Browser läuft. Dieser Befehl gibt dieselbe Antwort: `catalogue robots check robots.txt`"
tool.checker.agents: Crawler
tool.checker.agents-hint: "Namen wie `GPTBot`, durch Kommas getrennt. Lassen Sie das Feld leer, um alle Crawler zu sehen."
tool.checker.paths: Pfade oder URLs
tool.checker.paths-hint: "Einer pro Zeile, etwa `/blog/`."
tool.checker.matching: Wie Namen verglichen werden
tool.checker.exact: Genau
tool.checker.exact-hint: wie bei Google und in RFC 9309
tool.checker.prefix: Nach dem Anfang
tool.checker.prefix-hint: wie in manchen Bibliotheken
tool.checker.to-builder: Diese Datei im Generator ändern
tool.checker.findings: Befunde
tool.checker.verdicts: Wer gesperrt ist
tool.checker.signals: Nutzungssignale
tool.checker.source: Die Datei
tool.checker.back: Zurück zum Ergebnis
tool.checker.to-builder-empty: Den Generator öffnen und die Datei dort erneut angeben
tool.checker.start: Fügen Sie oben Ihre robots.txt ein, um zu sehen, wen sie sperrt.
tool.checker.start-for: "Fügen Sie oben Ihre robots.txt ein, um zu sehen, was sie für {names} festlegt."
tool.checker.refused: Es wurde nichts geprüft.
tool.checker.not-robots: Crawler können diese Datei nicht nutzen, daher gibt es keine Ergebnisse.
tool.checker.all:
  other: "{count} Crawler: {tally}."
tool.checker.all-on-path:
  other: "{count} Crawler auf {path}: {tally}."
tool.checker.all-on-paths:
  other: "{count} Crawler auf {paths} Pfaden: {tally}."
tool.checker.several:
  other: "{count} Ergebnisse: {tally}."
tool.checker.one: "{agent} ist auf {path} {verdict}."
tool.checker.one-by-line: "{agent} ist auf {path} {verdict}, durch Zeile {line}."
tool.checker.costly: "Hohe Kosten: Die Seiten der Website sind für diese Crawler geschlossen."
tool.checker.partly: "„Teilweise gesperrt“ heißt, dass manche Pfade geschlossen und die übrigen offen sind."
tool.checker.uncounted:
  one: "Ein weiterer Name wird nicht gezählt: Er ist außer Gebrauch oder liest die robots.txt nicht nachweislich."
  other: "{count} weitere Namen werden nicht gezählt: Sie sind außer Gebrauch oder lesen die robots.txt nicht nachweislich."
tool.checker.by-prefix: Namen werden nach ihrem Anfang verglichen. Google liest sie nicht so.

# The checker's verdicts
tool.state.blocked.label: Gesperrt
tool.state.blocked.inline: gesperrt
tool.state.blocked.count:
  other: "{count} gesperrt"
tool.state.closed.label: Gesperrt, bis auf wenige Dateien
tool.state.closed.count:
  other: "{count} fast ganz gesperrt"
tool.state.unheeded.label: Nur gebeten fernzubleiben
tool.state.unheeded.inline: nur gebeten fernzubleiben
tool.state.unheeded.count:
  other: "{count} nur gebeten"
tool.state.partly-blocked.label: Teilweise gesperrt
tool.state.partly-blocked.count:
  other: "{count} teilweise gesperrt"
tool.state.allowed.label: Erlaubt
tool.state.allowed.inline: erlaubt
tool.state.allowed.count:
  other: "{count} erlaubt"
tool.verdicts.order: "Nach Hauptzweck, Sperren zuerst. Wählen Sie eine Zeilennummer, um die Zeile in der Datei zu sehen."
tool.verdicts.crawler: Crawler
tool.verdicts.path: Pfad
tool.verdicts.verdict: Ergebnis
tool.verdicts.subject: "{agent} auf {path}"
tool.verdicts.read-as: "gelesen als `{path}`"
tool.verdicts.in-group: "{reason} in Gruppe `{group}`"
tool.verdicts.facts: "{operator}; {purposes}. Kosten einer Sperre der ganzen Website: {cost}."
tool.verdicts.any: Jeder Crawler, den die Datei nicht nennt.
tool.verdicts.uncatalogued: Nicht im Katalog, daher so übernommen, wie Sie es eingegeben haben.
tool.verdicts.planned: erst geplant
tool.verdicts.ignores: ignoriert die robots.txt
tool.verdicts.nameless: hat keinen Namen in der robots.txt
tool.verdicts.user-agent-only: liest die robots.txt nicht nachweislich
tool.verdicts.obeys-partly: hält sich nur teilweise daran
tool.reason.line: "Zeile {line}"
tool.reason.no-rule: keine Regel
tool.reason.no-group: keine Gruppe
tool.reason.for: ", für {subject}"
tool.source.line: "{subject} folgt der Gruppe für {group}, die mit einem Balken markiert ist. Zeile {line} entscheidet."
tool.source.no-rule: "{subject} folgt der Gruppe für {group}, die mit einem Balken markiert ist. Keine Regel dort greift, also ist der Zugriff erlaubt."
tool.source.no-group: "{subject} folgt keiner Gruppe, also ist der Zugriff erlaubt."
tool.source.pointed: "Zeile {line} ist markiert, für {subject}."
tool.source.decides: entscheidet
tool.source.in-group: "In der Gruppe:"
tool.source.marked: "Markiert:"
tool.source.empty: Die Datei ist leer.

# The checker's findings, and fixing them
tool.findings.none: Der Prüfer hat in der Datei keinen Fehler gefunden.
tool.findings.warnings:
  one: "Die Befunde unten enthalten {count} Warnung."
  other: "Die Befunde unten enthalten {count} Warnungen."
tool.findings.notes:
  one: "Zur Datei gibt es {count} Hinweis."
  other: "Zur Datei gibt es {count} Hinweise."
tool.findings.warning: Warnung
tool.findings.note: Hinweis
tool.findings.at: "{title} in {line}"
tool.mend.one: Beheben
tool.mend.subject: "({code}, Zeile {line})"
tool.mend.all: Alles beheben, was keine Entscheidung braucht
tool.mend.title: Die letzte Korrektur
tool.mend.costly: "Hohe Kosten: Diese Korrektur sperrt diese Crawler auf Ihrer ganzen Website."
tool.mend.refused: Es wurde nichts behoben.
tool.mend.undo: Rückgängig
tool.mend.undone: "Rückgängig gemacht: Die Datei ist wieder so, wie Sie sie angegeben haben."
tool.mend.not-published: Geändert ist nur die Kopie auf dieser Seite. Laden Sie sie herunter oder kopieren Sie sie, und veröffentlichen Sie sie anstelle der alten Datei.

# The builder
tool.builder.no-script: "Der Generator braucht JavaScript, weil er in Ihrem Browser läuft. Dieser Befehl schreibt dieselbe Datei: `catalogue robots write robots.txt --preset no-ai-training --in-place`. Wenn Sie noch keine robots.txt haben, nehmen Sie eine [fertige]({url})."
tool.builder.presets: Was gesperrt wird
tool.builder.no-preset: Keine Vorauswahl
tool.builder.no-preset-hint: Nur, was Sie unten wählen.
tool.builder.finer: Einen Crawler, einen Betreiber oder einen Zweck sperren oder erlauben
tool.builder.finer-hint: Die Wahl für einen einzelnen Crawler geht der Wahl für seinen Betreiber oder Zweck vor. Widersprechen sich zwei breite Auswahlen, gewinnt „Erlauben“.
tool.builder.purposes: Nach Hauptzweck
tool.builder.choices: Ihre Auswahl
tool.builder.to-checker: Die neue Datei im Prüfer öffnen
tool.builder.diff-hint: Hinzugefügte Zeilen tragen ein +, entfernte ein −.
tool.builder.written: Die neue Datei
tool.builder.written-hint: "Veröffentlichen Sie sie als `/robots.txt`, anstelle der alten."
tool.builder.the-new-file: "(die neue Datei)"
tool.builder.token.label: Ein Crawler
tool.builder.token.example: etwa GPTBot
tool.builder.token.this: "(dieses Token)"
tool.builder.operator.label: Die Crawler eines Betreibers
tool.builder.operator.example: etwa OpenAI
tool.builder.operator.this: "(diesen Betreiber)"
tool.builder.paths: Nur diese Pfade schließen
tool.builder.paths-hint: "Einer pro Zeile, etwa `/mitglieder/`. Lassen Sie das Feld leer, um die ganze Website zu sperren."
tool.builder.start: Wählen Sie, was gesperrt werden soll, und die neue Datei erscheint hier. Wenn Sie noch keine robots.txt haben, lassen Sie das Feld leer.
tool.builder.refused: Es wurde keine Datei geschrieben.
tool.builder.refused-choice: "Wegen einer Auswahl wurde keine Datei geschrieben:"
tool.builder.covers-none: Ihre Auswahl betrifft keinen Namen in diesem Katalog.
tool.builder.blocks:
  other: "Ihre Auswahl sperrt {count} Namen."
tool.builder.allows:
  other: "Ihre Auswahl erlaubt {count} Namen."
tool.builder.blocks-and-allows:
  other: "Ihre Auswahl sperrt {count} Namen und erlaubt {allowed}."
tool.builder.costly-chosen: "Hohe Kosten: Ihre Auswahl sperrt diese Crawler auf Ihrer ganzen Website."
tool.builder.costly-inherited: "Hohe Kosten: Die Datei sperrt auch diese, obwohl Sie sie nicht gewählt haben. Um einen davon einzulassen, erlauben Sie ihn oben."
tool.builder.run-on: Eine Gruppe Ihrer Datei hat keine eigene Regel und übernimmt daher die Regeln der nächsten Gruppe.
tool.builder.synced: "Diese Datei hat einen abgeglichenen Abschnitt. Ihre Auswahl hier ersetzt ihn ganz."
tool.builder.end-group: Das beheben
tool.builder.unadded: "Noch keine Datei: „{typed}“ steht oben im Feld, ist aber nicht übernommen. Drücken Sie daneben Sperren oder Erlauben, oder leeren Sie das Feld."
tool.builder.how-to-publish: "[Wohin die Datei gehört]({url}): auf einem einfachen Server, bei WordPress oder in einem Baukasten."
tool.builder.from-nothing: Die neue Datei beginnt bei null. Wenn Ihre Website eine robots.txt hat, fügen Sie sie oben ein. Sonst gehen deren Regeln verloren, wenn Sie die neue Datei veröffentlichen.
tool.builder.unchanged: Ihre Datei sagt das bereits und bleibt unverändert.
tool.builder.keeps-all: "Die neue Datei behält alle Ihre Zeilen und fügt {added} hinzu."
tool.builder.keeps-some: "Die neue Datei behält {same} Ihrer Zeilen, entfernt {removed} und fügt {added} hinzu."
tool.builder.search-kept:
  one: Den einen Namen, der vor allem der Suche oder KI-Suche dient, sperrt sie nicht.
  other: "Von den {count} Namen, die vor allem der Suche oder KI-Suche dienen, sperrt sie keinen."
tool.builder.search-lost:
  one: Sie sperrt den einen Namen, der vor allem der Suche oder KI-Suche dient.
  other: "Von den {count} Namen, die vor allem der Suche oder KI-Suche dienen, sperrt sie {lost}."
tool.builder.highest-cost: "Höchste Kosten unter Ihren Sperren: {cost}"
tool.builder.faults:
  one: "Der Prüfer hat {count} Warnung zur neuen Datei."
  other: "Der Prüfer hat {count} Warnungen zur neuen Datei."

# The builder's choices
tool.choice.block: Sperren
tool.choice.allow: Erlauben
tool.choice.no-change: Wie bisher
tool.choice.by-preset: Vorauswahl
tool.choice.line: "{wish}: {name}."
tool.choice.purpose: "den Zweck „{name}“"
tool.choice.operator: "die Crawler von {name}"
tool.choice.preset: "Auch die Vorauswahl „{name}“."
tool.choice.paths: "Nur `{paths}` schließen."
tool.choice.names:
  other: "{count} Namen."
tool.choice.outranked: Ihre übrige Auswahl geht dem vor.
tool.choice.remove: Entfernen
tool.choice.not-added: "Nicht hinzugefügt:"
tool.choice.no-name: Geben Sie zuerst einen Namen ein.
tool.choice.no-crawler: kein Crawler heißt `{typed}`.
tool.choice.costly: eine Sperre von {names} hat hohe Kosten. Wenn Sie das wollen, drücken Sie Sperren.
tool.choice.added-block: "Zu Ihrer Auswahl hinzugefügt: {name} sperren."
tool.choice.added-allow: "Zu Ihrer Auswahl hinzugefügt: {name} erlauben."

# The builder's server rules
tool.server.title: Auch am Server abweisen
tool.server.why: Die robots.txt bittet einen Crawler nur, fernzubleiben. Eine Serverregel weist ihn ab. Nutzen Sie beides.
tool.server.menu: Ihr Server oder Ihre Plattform
tool.server.failed: Die Serverregeln wurden nicht geladen. Schließen Sie diesen Abschnitt, und öffnen Sie ihn erneut.
tool.server.paths: Serverregeln weisen einen Crawler auf der ganzen Website ab, Sie wollen aber nur einige Pfade schließen. Entfernen Sie die Pfade, um die Regeln zu erhalten.
tool.server.copied: Kopiert.
tool.server.expression: Ausdruck {number} von {all}

# The log report: figures and headings
audit.title: Crawler in Ihren Logs
audit.summary: "{period}. Anfragen: {requests} ({size}), davon {crawlers} ({share}) im Namen eines verzeichneten Crawlers."
audit.total: "{period}. Anfragen: {requests} ({size})."
audit.class.crawler: "Verzeichneter Crawler"
audit.class.own-site: "Ihre eigene Website"
audit.class.unknown-bot: "Unbekannter Bot"
audit.class.library: "HTTP-Bibliothek"
audit.class.no-user-agent: "Ohne User-Agent"
audit.class.browser: "Browser, echt oder nicht"
audit.most-bytes: "Die meisten Bytes: {size}, für {name}."
audit.no-name: "(keiner)"
audit.took: "{requests} und {size} ({share})"
audit.took.requests:
  one: "{number} Anfrage ({share})"
  other: "{number} Anfragen ({share})"
audit.next.crawler: "{name}: {took}. Kosten der Sperre: {cost}. {reason} Mit `--block {flag}` sehen Sie vorab, was eine Sperre bewirken würde."
audit.next.costly: "{name}: {took}. Überlegen Sie sich eine Sperre gut. Kosten der Sperre: {cost}."
audit.next.other-sites: "{name}: {took}, offenbar von anderen Websites. Eine Regel für diesen Namen träfe auch die Aufrufe Ihrer eigenen Website."
audit.next.refused: "{name}: {took}. Ihr Server weist ihn bereits ab."
audit.next.bot: "{name}: {took}. Er steht nicht im Katalog, daher sind die Kosten einer Sperre unbekannt."
audit.next.top-path: "Sein häufigster Pfad ist `{path}`."
audit.next.from-inside: "Er kam nur von privaten Adressen. Wenn sie nicht zu Ihrem Proxy gehören, ist es wohl Ihr eigener Bot."
audit.next.no-rule: "Keine Regel für diesen Namen ist sicher. Ein Rate-Limit oder eine Firewall-Regel kann ihn stoppen."
audit.next.own: "{name} ist offenbar Ihre eigene Website: {took}. Sperren Sie diesen Namen nicht."
audit.next.own-refused: "{name} ist offenbar Ihre eigene Website: {took}. Ihr Server wies {refused} ab. Fragen Sie, wer die Website betreut, ob das gewollt ist."
audit.next.nameless: "Mancher Verkehr nennt keinen Bot, daher stoppt ihn keine User-Agent-Regel. Das kann ein Rate-Limit, eine Firewall-Regel oder der Bot-Schutz Ihres CDN. Vorsicht: Die Zahlen unten überschneiden sich und können Menschen einschließen."
audit.next.path: "Für `{path}`: {took}."
audit.next.login-path: "Für `{path}`: {took}. Darüber meldet man sich bei WordPress an, und Bots raten dort Passwörter."
audit.next.refused-path: "Für `{path}`: {took}. Ihr Server wies alle ab."
audit.next.large-path: "Für `{path}`: {took}. Die Datei ist groß, Sie könnten sie verkleinern oder auslagern."
audit.next.facts: "{took}; {errors} Fehler; {pages} für Seiten und {assets} für Dateien"
audit.next.network.public: "Aus {name}: {facts}; häufigster Pfad `{path}` ({number})."
audit.next.network.cdn: "Über {name}, ein CDN, das Sie nicht sperren dürfen: {facts}; häufigster Pfad `{path}` ({number}). Die Absender sehen Sie, wenn Sie X-Forwarded-For protokollieren und `--trusted-proxy {flag}` angeben."
audit.next.network.proxy: "Über Ihren Proxy: {facts}; häufigster Pfad `{path}` ({number}). Die Absender sehen Sie, wenn Sie X-Forwarded-For protokollieren."
audit.next.network.private: "Aus einem privaten Netz, also von Ihren Rechnern oder Ihrem Proxy: {facts}; häufigster Pfad `{path}` ({number}). Hinter einem Proxy protokollieren Sie X-Forwarded-For und geben `--trusted-proxy CIDR` an."
audit.network.cdn: "{name} (ein CDN)"
audit.network.proxy: "Ihr Proxy"
audit.network.private: "Ein privates Netz"
audit.nameless-intro: "Diese Tabellen zählen Browser, HTTP-Bibliotheken und Anfragen ohne User-Agent. Ein reges Netz kann ein Büro oder ein Mobilfunkanbieter sein. Ein CDN oder Proxy reicht Anfragen nur weiter."
audit.step.edit: "Das fügt die Regeln zu `{file}` hinzu:"
audit.step.fetch: "Das speichert Ihre robots.txt samt den Regeln, zum Hochladen:"
audit.step.start: "Das beginnt eine neue robots.txt. Hat Ihre Website schon eine, geben Sie sie zuerst mit `--robots` an:"
audit.step.server: "Das gibt die Regeln aus, die solche Anfragen auf {server} abweisen:"
audit.step.some-server: "Das gibt die Regeln aus, die solche Anfragen auf {server} abweisen. Für einen anderen Server, etwa Apache, ergänzen Sie `catalogue logs` um `--server apache`."
audit.step.patterns: "Für {server} gibt es keine fertigen Regeln. Das gibt die Muster für eine eigene User-Agent-Regel aus:"
audit.step.none: "Es ist nichts auszuführen."
audit.compare.too-few: "Für einen Vergleich sind es zu wenige Tage. Die Logs müssen {number} Tage vor dem Datum umfassen und ebenso viele seither."
audit.compare.under-a-week: "Einer der beiden Zeiträume ist kürzer als eine Woche, daher kann ein Wochenende eine Änderung erklären."
audit.rest: "`--format html` zeigt alles."
audit.chart.own-too: "Beide Diagramme zählen auch die Aufrufe Ihrer eigenen Website."
audit.to-builder: "Im Generator sperren"
audit.statuses: "Statuscodes: {statuses}."
audit.period: "{first} bis {last}"
audit.undated: Ohne Datum
audit.not-logged: Größe nicht erfasst
audit.decimal: "{whole},{tenths}"
audit.percent: "{number} %"
audit.heading.advice: Was eine Sperre bedeuten würde
audit.heading.classes: "Wohin der Verkehr ging"
audit.heading.agents: "Die regsten User-Agents"
audit.heading.overview: "Was als Nächstes zu tun ist"
audit.heading.nameless: "Anfragen, die keinen Bot nennen"
audit.heading.networks: "Regste Netze"
audit.heading.hosts: "Nach Host"
audit.heading.comparison: "Vor und seit dem {date} (Tage: {before} und {since})"
audit.heading.days: Nach Tag
audit.heading.purposes: Nach Zweck
audit.heading.crawlers: Wer kam
audit.heading.operators: Was jeder Betreiber nimmt und zurückschickt
audit.heading.unknown: Unbekannte Bots
audit.heading.libraries: HTTP-Bibliotheken
audit.heading.details: Jeder Crawler im Einzelnen
audit.heading.failed: Adressen, die die Prüfung nicht bestanden
audit.heading.closed: Angefragte gesperrte Pfade
audit.heading.paths: Häufigste Pfade
audit.column.crawler: Crawler
audit.column.operator: Betreiber
audit.column.purpose: Zweck
audit.column.cost: Kosten der Sperre
audit.column.requests: Anfragen
audit.column.bytes: Bytes
audit.column.refused: "Abgewiesen"
audit.column.class: "Klasse"
audit.column.host: "Host"
audit.column.network: "Netz"
audit.column.errors: "Fehler"
audit.column.pages-assets: "Seiten / Dateien"
audit.column.top-path: "Häufigster Pfad"
audit.column.daily: "Je Tag"
audit.column.requests-before: "Anfragen vorher"
audit.column.requests-since: "Seither"
audit.column.refused-since: "Davon abgewiesen"
audit.column.bytes-before: "Bytes vorher"
audit.column.bytes-since: "Seither"
audit.column.verified: Bestätigt
audit.column.failed: Gefälscht
audit.column.unchecked: Ungeprüft
audit.column.disobeyed: Verstöße
audit.column.pages: Abgerufene Seiten
audit.column.referred: Vermittelte Besuche
audit.column.day: Tag
audit.column.name: Name
audit.column.user-agent: User-Agent
audit.column.path: Pfad
audit.column.rule: Regel
audit.column.address: Adresse
audit.column.proof: Nachweis
audit.chart.days:
  one: Anfragen von Crawlern je Tag, höchstens {most}
  other: Anfragen von Crawlern in je {count} Tagen, höchstens {most}
audit.list.purposes: "Nach Zweck: {names}."
audit.list.unknown: "Unbekannte Bots: {names}."
audit.list.referred: "Vermittelte Besuche: {names}."
audit.list.libraries: "HTTP-Bibliotheken: {names}."
audit.more-crawlers: "Weitere: {number}. `--format html` zeigt alle."
audit.more-details: "Weitere: {number}."
audit.more-rows: "Weitere: {number}. `--format csv` nennt alle."
audit.visits: "{period}. Tage mit Besuch: {days}. Statuscodes: {statuses}."
audit.rule: "Zeile {line}: {rule}"
audit.operators-intro: Gefälschte Anfragen zählen nicht mit. Ein Strich heißt, dass für den Betreiber kein Referrer bekannt ist.
audit.referred-caveat: Apps senden oft keinen Referrer, daher können es mehr vermittelte Besuche sein.
audit.unknown-intro: Diese Bots nennen einen Namen, der im Katalog fehlt. `--new-drafts` legt für jeden einen Entwurf an.
audit.libraries-intro: Diese User-Agents verraten nur, welche Bibliothek ein Programm nutzt, und nicht, wer es betreibt.
audit.colophon: Erstellt mit `catalogue logs` aus {files}. Tage gelten in UTC.

# The log report: real or forged
audit.forged: "Jemand hat {number} der Anfragen gefälscht, im Namen von {names}. Sie werden den Betreibern nicht angerechnet."
audit.forged.from: Die meisten kamen von {addresses}. Sperren Sie diese nach Adresse, nicht nach Namen.
audit.forged.none-real: Keine Anfrage wurde bestätigt. Gehören diese Adressen Ihren eigenen Proxys, nennen Sie sie mit `--trusted-proxy`.
audit.proof.not-listed: Nicht in der Liste des Betreibers
audit.proof.wrong-host-name: Reverse DNS bestätigt sie nicht
audit.proof.never-sent: Dieser Name wird nie wirklich gesendet
audit.missing-lists: Diese Adresslisten ließen sich nicht laden. Versuchen Sie es erneut, oder geben Sie mit `--ranges TOKEN=FILE` eine Kopie an.
audit.unchecked: "Bei {number} von {all} Crawler-Anfragen ist offen, ob echt oder gefälscht."
audit.doubt.list-not-asked: "{number} mit Adressliste des Betreibers: Ergänzen Sie `--verify`."
audit.doubt.dns-not-asked: "{number} per Reverse DNS prüfbar: Ergänzen Sie `--verify-dns`."
audit.doubt.no-method: "{number} erst prüfbar, wenn Sie mit `--ranges TOKEN=FILE` eine Adressliste angeben."
audit.doubt.no-method-for: "Für {names} kennen wir weder Adressen noch Hostnamen."
audit.doubt.run-by-anyone: "{number} von Software, die jeder betreiben kann. Eine Adresse beweist daher nichts."
audit.doubt.own-site: "{number} wohl von Ihrer eigenen Software oder Ihrem Hosting. Prüfen Sie, ob die Adressen Ihnen gehören."
audit.doubt.no-address: "{number} ohne IP-Adresse im Log. Erfassen Sie die Adresse, oder zeigen Sie mit `--log-format`, wo sie steht."
audit.doubt.private: "{number} von einer privaten Adresse. Gehört sie Ihrem Proxy, erfassen Sie X-Forwarded-For und ergänzen Sie `--trusted-proxy CIDR`."
audit.doubt.cdn: "{number} über {cdn}. Erfassen Sie X-Forwarded-For und ergänzen Sie `--trusted-proxy {flag}`."
audit.doubt.proxy: "{number} nur mit der Adresse Ihres Proxys. Lassen Sie den Server X-Forwarded-For erfassen."
audit.doubt.shortened: "{number} von einer Adresse, die wie in einem anonymisierten Log auf Nullen endet."
audit.doubt.list-missing: "{number} nicht prüfbar, weil die Liste des Betreibers fehlt. Geben Sie mit `--ranges TOKEN=FILE` eine Kopie an."
audit.doubt.list-partial: "{number} von einer nicht gelisteten Adresse, doch die Liste kann unvollständig sein, etwa als Webseite. Geben Sie mit `--ranges TOKEN=FILE` eine vollständige Liste an."
audit.doubt.list-stale: "{number} von einer nicht gelisteten Adresse, doch die Liste wurde über {days} Tage zuvor gespeichert. `--verify` holt die heutige Liste."
audit.doubt.old: "{number} über {days} Tage älter als Liste oder DNS-Antwort, und Adressen ändern sich. Geben Sie mit `--ranges TOKEN=FILE` eine Liste aus jener Zeit an."
audit.doubt.undated: "{number} ohne Zeitangabe im Log, sodass die heutigen Adressen nicht gelten müssen."
audit.doubt.no-answer: "{number} ohne rechtzeitige DNS-Antwort. Versuchen Sie es erneut, mit `--dns-server` oder längerer `--dns-deadline`."
audit.doubt.no-forward-record: "{number} mit einem Hostnamen des Betreibers, den kein Adresseintrag bestätigt."

# The log report: robots.txt
audit.no-robots: Um Verstöße zu sehen, ergänzen Sie `--robots robots.txt`.
audit.obeyed: Kein verzeichneter Crawler fragte einen Pfad an, den `{file}` für ihn sperrt.
audit.costly-refused: "Ihr Server weist {names} ab, was Sie viele Besucher kosten kann. Prüfen Sie Firewall und Regeln, es sei denn, das ist gewollt oder die Anfragen waren gefälscht."
audit.robots-missing: "Ihr Server beantwortete jede Anfrage nach `/robots.txt` ({number}) mit „nicht gefunden“. Die Crawler haben also nie Regeln gesehen. Die Datei gehört ins oberste Verzeichnis der Website."
audit.robots-unseen: "Diese Crawler erhielten für `/robots.txt` einen Fehler und haben die Regeln nie gesehen: {names}. Lassen Sie den Server die Datei an alle ausliefern."
audit.disobeyed.refused: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`). Ihr Server weist ihn ab."
audit.disobeyed: "Bei {number} der Crawler-Anfragen ging es um einen Pfad, den `{file}` sperrt. Die Datei kann damals anders gelautet haben."
audit.disobeyed.hosts: "Die Logs umfassen {hosts}, und jeder Host hat seine eigene robots.txt: Wählen Sie einen mit `--host`."
audit.disobeyed.example: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`)."
audit.disobeyed.unchecked: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`). Nicht alle sind bestätigt."
audit.disobeyed.ignores: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`). Laut Eintrag ignoriert er robots.txt."
audit.disobeyed.partly: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`). Laut Eintrag befolgt er robots.txt nur teilweise."
audit.disobeyed.no-token: "{token}: {number}, etwa `{path}` (Zeile {line}, `{rule}`). Es ist nicht bekannt, dass er robots.txt liest."

# The log report: what a block would mean
audit.advice.all: "Auf die Crawler, die Sie sperren wollen, entfielen {number} der Anfragen ({size})."
audit.advice.works: "Die Sperre wirkt: Ihr Server weist {names} ab."
audit.advice.own-site: "Vorsicht: Ihre Website ruft sich selbst als {names} auf, und eine Serverregel für diesen Namen würde diese Aufrufe stoppen."
audit.advice.written: "`{file}` enthält die Regeln bereits."
audit.advice.refused: "Ihr Server wies bereits {number} ab, von {names}."
audit.advice.at-risk: "Die Sperre kann Sie Besuche kosten, die über {names} kamen."
audit.advice.no-risk: "Kein vermittelter Besuch in diesen Logs dürfte von den gesperrten Crawlern abhängen."
audit.advice.robots-txt: "robots.txt würde {number} ({size}) verhindern: {names}."
audit.advice.server-rule: "Eine Serverregel ist nötig für {number} ({size}), weil der Absender seinen Namen fälscht oder robots.txt ignorieren kann: {names}."
audit.advice.unstated: "Ob robots.txt {number} ({size}) verhindern würde, wissen wir nicht. Ergänzen Sie daher die Serverregel: {names}."
audit.advice.referred: "Von diesen Betreibern vermittelte Besuche: {number}, davon können bis zu {at_risk} von den gesperrten Crawlern abhängen."
audit.advice.referred-safe: "Von diesen Betreibern vermittelte Besuche: {number}. Keiner sollte von den gesperrten Crawlern abhängen."
audit.advice.controls: "{names} zu sperren spart keine Anfragen: Solche Namen stehen nur in robots.txt."
audit.advice.costly: "Vorsicht: Eine Sperre von {names} nimmt Ihrer Website eine wichtige Besucherquelle."
audit.advice.costly-if: "Vorsicht: Eine Sperre von {token} hat hohe Kosten. Bedingung: {condition}."
audit.advice.servers: "`catalogue export --help` nennt die übrigen Server."

# The log report: what could not be read
audit.because: "{name}: {reason}"
audit.line: "{file}:{line}: `{text}`"
audit.unreadable: "Das Lesen scheiterte bei {number} von {all} Zeilen. Geben Sie mit `--log-format` ein eigenes Muster an."
audit.broken: Diese Dateien ließen sich nicht bis zum Ende lesen, daher sind die Zahlen zu niedrig.
audit.twice: "Manche Anfragen werden offenbar doppelt gezählt. Geben Sie von jedem Paar nur eine Datei an:"
audit.twice.pair: "{file} hat dieselben Zeiten, Anfragen und Bytes wie {other}"
audit.skipped: Diese Dateien wurden übergangen.
audit.one-client: "Fast jede Anfrage stammt von {name}. Ist das Ihr CDN oder Proxy, verdeckt es, wer kam. Lesen Sie stattdessen die Logs des CDN oder Proxys."
audit.lacks.paths: Die Logs enthalten keine Pfade, daher lassen sich Verstöße, Seiten und vermittelte Besuche nicht zählen.
audit.lacks.statuses: Die Logs enthalten keine Statuscodes, daher lassen sich Seiten und vermittelte Besuche nicht zählen.
audit.lacks.referrers: Die Logs enthalten keine Referrer, daher gelten nur Besuche mit `utm_source` als vermittelt.
audit.unfilterable: "Der Filter ließ {number} der Anfragen aus, weil im Log der Host oder die Zeit zum Filtern fehlt."
audit.cut: "Diese Listen wurden zu lang und verloren ihre seltenen Einträge, ihre Zahlen können daher zu niedrig sein: {lists}. Die Summen der Crawler sind exakt."
audit.cut.paths: häufigste Pfade
audit.cut.closed_paths: gesperrte Pfade
audit.cut.failed_addresses: Adressen der Fälscher
audit.cut.unknown: unbekannte Bots
audit.cut.agents: "User-Agents"
audit.cut.networks: "Netze"
audit.cut.hosts: "Hosts"
