# Every sentence and label that a reader of the site can see. docs/languages.md says how to change or translate them.

# How the language writes lists, numbers and dates
list.comma: "{first}, {next}"
list.and: "{others} and {last}"
list.or: "{others} or {last}"
list.more:
  other: "{count} more"
number.thousands: "{thousands},{units}"
date.long: "{day} {month} {year}"
date.month.1: January
date.month.2: February
date.month.3: March
date.month.4: April
date.month.5: May
date.month.6: June
date.month.7: July
date.month.8: August
date.month.9: September
date.month.10: October
date.month.11: November
date.month.12: December

# An old address
redirect.title: This page has moved

# The words that records use: `label` stands alone, `inline` inside a sentence, and `meaning` explains it
purpose.training.label: AI training
purpose.training.inline: AI training
purpose.training.meaning: Collecting content to train AI models.
purpose.grounding.label: AI grounding
purpose.grounding.inline: AI grounding
purpose.grounding.meaning: Handing content to an AI model while it writes an answer.
purpose.ai-search.label: AI search
purpose.ai-search.inline: AI search
purpose.ai-search.meaning: Indexing pages so that AI answers can cite and link to them.
purpose.assistant.label: AI assistant
purpose.assistant.inline: AI assistant
purpose.assistant.meaning: Opening a page because a person asked an AI assistant about it.
purpose.agent.label: AI agent
purpose.agent.inline: AI agent
purpose.agent.meaning: Carrying out a task on a site for a person.
purpose.search.label: Search
purpose.search.inline: search
purpose.search.meaning: Indexing pages for a search engine.
purpose.ads.label: Advertising
purpose.ads.inline: advertising
purpose.ads.meaning: Checking pages for advertising.
purpose.seo.label: SEO tools
purpose.seo.inline: SEO tools
purpose.seo.meaning: Mapping links and auditing sites for marketers.
purpose.preview.label: Link previews
purpose.preview.inline: link previews
purpose.preview.meaning: Drawing the card that appears when a link is shared.
purpose.archive.label: Archiving
purpose.archive.inline: archiving
purpose.archive.meaning: Keeping copies of the web.
purpose.research.label: Research
purpose.research.inline: research
purpose.research.meaning: Collecting pages for study.
purpose.monitoring.label: Monitoring
purpose.monitoring.inline: monitoring
purpose.monitoring.meaning: Watching pages for mentions, changes or faults.
purpose.security.label: Security
purpose.security.inline: security
purpose.security.meaning: Scanning for weaknesses, malware or abuse.
purpose.feed.label: Feeds
purpose.feed.inline: feeds
purpose.feed.meaning: Fetching feeds and podcasts for their subscribers.
purpose.automation.label: Automation
purpose.automation.inline: automation
purpose.automation.meaning: Making requests for a customer's own program or job.
purpose.verification.label: Verification
purpose.verification.inline: verification
purpose.verification.meaning: Confirming that a site or an address is what its owner says.
purpose.accessibility.label: Accessibility
purpose.accessibility.inline: accessibility
purpose.accessibility.meaning: Reading a page aloud, translating it or lightening it for a reader.
purpose.data.label: Data products
purpose.data.inline: data products
purpose.data.meaning: Gathering data for a product other than search or AI.
purpose.other.label: Other
purpose.other.inline: other
purpose.other.meaning: A job that fits no other purpose.
cost.none.label: None
cost.none.inline: none
cost.none.meaning: "A block costs you no visitors, and no visibility to the public."
cost.low.label: Low
cost.low.inline: low
cost.low.meaning: A block costs something minor, or something that only a few sites use.
cost.medium.label: Medium
cost.medium.inline: medium
cost.medium.meaning: "A block removes your site from a product that may send visitors, or stops a service that you use."
cost.high.label: High
cost.high.inline: high
cost.high.meaning: A block removes your site from a major source of visitors, or breaks something that it needs.
cost.unknown.label: Unknown
cost.unknown.inline: unknown
cost.unknown.meaning: The sources do not show what a block costs.
cost.only-if: if {condition}
cost.for-some: for some sites
kind.crawler.label: Crawler
kind.crawler.inline: crawler
kind.crawler.meaning: It fetches pages on its own schedule.
kind.fetcher.label: Fetcher
kind.fetcher.inline: fetcher
kind.fetcher.meaning: It fetches a page when a person asks for it.
kind.control.label: Control
kind.control.inline: control
kind.control.meaning: It is only a name in robots.txt, and fetches nothing.
kind.family.label: Family
kind.family.inline: family
kind.family.meaning: It is a name that several crawlers answer to.
status.active.label: Active
status.active.inline: active
status.active.meaning: It is in use.
status.retired.label: Retired
status.retired.inline: retired
status.retired.meaning: It is no longer in use.
status.planned.label: Planned
status.planned.inline: planned
status.planned.meaning: It may come into use, but does not work yet.
status.undocumented.label: Undocumented
status.undocumented.inline: undocumented
status.undocumented.meaning: Others report it, and we have no current page on it from its operator.
obeys.yes.label: "Yes"
obeys.yes.inline: "yes"
obeys.yes.meaning: It follows robots.txt.
obeys.partly.label: Partly
obeys.partly.inline: partly
obeys.partly.meaning: It follows robots.txt only in some cases.
obeys.no.label: "No"
obeys.no.inline: "no"
obeys.no.meaning: It ignores robots.txt.
obeys.unstated.label: Unstated
obeys.unstated.inline: unstated
obeys.unstated.meaning: The sources do not say whether it follows robots.txt.
evidence.operator.label: Operator's page
evidence.operator.inline: the operator's page
evidence.operator.meaning: It rests on its operator's own page.
evidence.maker.label: Maker's page
evidence.reports.label: Others' reports
evidence.reports.inline: others' reports
evidence.reports.meaning: It rests on other people's reports.

# Every page
site.title: Crawler catalogue
site.description: What each web crawler does, what you lose by blocking it, and the robots.txt lines to use.
nav.skip: Skip to the content
nav.label: Site
nav.breadcrumbs: Breadcrumb
nav.home: Home
nav.crawlers: Crawlers
nav.operators: Operators
nav.checker: Checker
nav.builder: Builder
nav.logs: "Logs"
nav.downloads: Downloads
nav.guides: Guides
page.contents: On this page
page.edit: Edit this page
page.edit-record: Edit this record
page.title-of-list: "{name}: crawlers and robots.txt names"
page.amended:
  one: The field {fields} is this site's own. The rest comes from the shared catalogue.
  other: The fields {fields} are this site's own. The rest comes from the shared catalogue.
page.own-parts: "This site has changed these parts: {fields}. The rest comes from the shared catalogue."
field.operator: the operator
field.purpose: the purpose
field.blocking_cost: the cost rating
field.only_if: the condition of the cost
field.blocking: the text on what a block costs
field.sources: some sources
field.checked: the checked date
field.kind: the kind
field.status: the status
field.summary: the summary
field.search_effect: the effect on search
field.caveats: the caveats
field.notes: the notes
field.maker: the maker
field.products: the products
field.evidence: what it rests on
field.obeys_robots: whether it obeys robots.txt
field.crawl_delay: whether it honours Crawl-delay
field.falls_back_to: the groups that it falls back to
field.also_follows: the shared names that it follows
field.ignores_star: whether it skips the star group
field.fetched_by: who fetches for it
field.seen_in_logs: whether it is seen in logs
field.confused_with: the name that it is confused with
field.honoured_by: who honours it
field.owner_requested: whether it comes on request
field.user_agent_only: whether its name works in robots.txt
field.from_own_site: whether it is the site’s own software
field.nameless: whether it has a name
field.user_agents: the user agents
field.match: the strings that server rules look for
field.sent_by_anyone: the user agents that anyone sends
field.verify: how to verify it
field.statements: what the sources say
field.history: the history
field.examples: the examples
field.aliases: the old addresses
field.translations: the translations
field.homepage: the home page
field.intro: the introduction
field.controls: the controls
field.referrers: the referrers
field.extra: the site’s own facts
footer.label: About this site
footer.engine: One engine computes every verdict on this site, by the rules of [RFC 9309]({url}).
footer.license: "Licence: [{name}]({url})."
footer.about: About and method
footer.feed: Feed
footer.feed-title: Changes to crawlers

# Copy buttons. A screen reader says the label, then what is copied
copy.label: Copy
copy.copied: Copied
copy.selected: Selected
copy.block-rule: the rule that blocks it
copy.allow-rule: the rule that allows it
copy.server-rule: the rule for {server}
copy.dns-commands: the DNS commands

# Labels that tables, filters and facts share
label.name: Name
label.names:
  one: "{count} name"
  other: "{count} names"
label.operator: Operator
label.purpose: Purpose
label.summary: What it does
label.cost: Cost of blocking
label.kind: Kind
label.obeys: Obeys robots.txt
label.evidence: Rests on
label.unstated: Unstated
label.draft: draft
label.own-site: your own site
label.third-party: third party

# Worked examples
example.caption: Verdicts
example.caption-prefix: Verdicts, if names are matched by prefix
example.group: Group
example.no-group: none
example.allowed: Allowed
example.blocked: Blocked
example.inline.allowed: allowed
example.inline.blocked: blocked
example.line: line {line}
example.no-rule: no rule
example.open: Open it in the checker
example.takes-own: "{who} has a group of its own."
example.takes-star:
  one: "{who} falls under the `*` group."
  other: "{who} fall under the `*` group."
example.takes-other:
  one: "{who} falls under the {group} group."
  other: "{who} fall under the {group} group."
example.takes-none: No group applies to {who}.
example.skips-star: No group applies to {who}, not even `*`.
example.blocks-all:
  one: For it, the file blocks every path here.
  other: For them, the file blocks every path here.
example.allows-all:
  one: For it, the file allows every path here.
  other: For them, the file allows every path here.
example.blocks:
  one: For it, the file blocks {blocked}.
  other: For them, the file blocks {blocked}.
example.allows:
  one: For it, the file allows {allowed}.
  other: For them, the file allows {allowed}.
example.blocks-and-allows:
  one: For it, the file blocks {blocked}, and allows {allowed}.
  other: For them, the file blocks {blocked}, and allows {allowed}.
example.reopened: "The `*` rule for {paths} does not apply to {who}. Repeat the rule in the {group} group."
example.reopened-unnamed: "The `*` rule for {paths} does not apply to {who}. Repeat the rule in a group that names {who}."

# A crawler's page: the frame and the headings
crawler.title: "{token}: what it is, how to block it"
crawler.if-blocked: "If you block it:"
crawler.checked: Checked {date}. Operators change their wording, so read the source before you rely on a rule.
crawler.more-from: More from {operator}
crawler.json: This record as JSON
heading.rules: How to block it
heading.cost: What blocking it costs
heading.statements: What {operator} says
heading.statements-shared: What the operators say
heading.statements-unknown: What its own page says
heading.reports: What others report
heading.controls: Which {operator} control does which job
heading.groups: Which group applies
heading.examples: Worked examples
heading.pitfalls: Three things that catch people out
heading.verify: Making sure it is really them
heading.check: How to check the result
heading.notes: Notes
heading.caveats: Caveats
heading.history: History
heading.sources: Sources

# A crawler's page: the lead, by kind and status
notice.draft.label: Draft.
notice.draft.record: This record is unfinished and unchecked. Do not rely on it.
notice.draft.text: This text is unfinished and unchecked.
notice.retired.label: Retired.
notice.retired.text: As far as the sources show, nothing goes by this name any more.
notice.planned.label: Planned.
notice.planned.text: This name may come into use, but it does not work today.
notice.undocumented.label: Undocumented.
notice.undocumented.text: We know of no current page on it from its operator.
lead.crawler.active: "{token} is a crawler run by {operator}."
lead.crawler.retired: "{token} was a crawler run by {operator}."
lead.crawler.planned: "{token} would be a crawler run by {operator}."
lead.crawler.undocumented: "{token} is a crawler attributed to {operator}."
lead.fetcher.active: "{token} is a fetcher run by {operator}."
lead.fetcher.retired: "{token} was a fetcher run by {operator}."
lead.fetcher.planned: "{token} would be a fetcher run by {operator}."
lead.fetcher.undocumented: "{token} is a fetcher attributed to {operator}."
lead.control.active: "{token} is not a crawler, but a name that you write in robots.txt for {operator} to read."
lead.control.retired: "{token} was not a crawler, but a name that {operator} read in robots.txt."
lead.control.planned: "{token} is not a crawler, but a name that {operator} may come to read in robots.txt."
lead.control.undocumented: "{token} is not a crawler, but a name that {operator} is reported to read in robots.txt."
lead.shared-control: "{token} is not a crawler, but a name that you write in robots.txt for the operators that honour it."
lead.family.active: "{token} is not one crawler, but a name that several crawlers run by {operator} answer to."
lead.family.retired: "{token} was not one crawler, but a name that several crawlers run by {operator} answered to."
lead.family.planned: "{token} is not one crawler, but a name that several crawlers run by {operator} would answer to."
lead.family.undocumented: "{token} is not one crawler, but a name that several crawlers attributed to {operator} answer to."
lead.no-operator: "{token} is a robots.txt token."
lead.unknown-operator: The operator of {token} is not known.
lead.software: "{token} comes from software that anyone can run, made by {maker}."
lead.software.retired: "{token} came from software that anyone could run, made by {maker}."
lead.own-site: It is usually your own software or hosting calling your site.
lead.on-request: It comes only when someone asks, normally the site's owner.
lead.ignores-robots: Do not count on robots.txt to stop it.
lead.ignored-robots: It did not keep to robots.txt.
summary.crawler: "Its main purpose: {purpose}."
summary.control: "The use that it governs: {purpose}."
summary.other-purpose: Its job fits none of the listed purposes.
summary.no-purpose: Its purpose is not recorded yet.

# A crawler's page: the rules
rules.high-cost: The cost is high.
rules.caution.label: Take care.
rules.caution.planned: The rule does nothing yet. You can add it now, in case the name comes into use.
rules.caution.retired: The rule matters only if another crawler still reads the old name.
rules.caution.shared: The rule counts only at the operators that honour the name.
rules.caution.user-agent-only: This name is known only from user agents, so the rule may have no effect.
rules.caution.family: Not every crawler of the family follows this rule.
rules.caution.control: The rule is honoured only in some cases.
rules.caution.partly: It follows robots.txt only in some cases, so the rule may not stop every request.
rules.caution.unstated: We know of no promise to follow robots.txt, so the rule may have no effect.
rules.followers-label: Other crawlers are affected.
rules.followers:
  one: This also blocks {names}, which follows the {token} group unless it has a group of its own.
  other: This also blocks {names}. Each follows the {token} group unless it has a group of its own.
rules.add-it: Add it to robots.txt, or let the [builder]({url}) edit a file that already names it.
rules.run-on: "If the group before it in your file has no Allow or Disallow line, that group is blocked too."
rules.run-on-guide: Why groups run on
rules.use-the-server: "To refuse it, use your server."
rules.no-rule: "We have no ready-made rule that stops it."
rules.server-reason.ignores: A Disallow line is not enough.
rules.server-reason.retired: A rule matters only if the old name still turns up in your logs.
rules.server-reason.ignores-and-unnamed: This name is seen only in user agents, and a Disallow line is not enough.
rules.server-reason.obeys-but-unnamed: "It reads robots.txt, but this name is seen only in user agents. We know of no promise that the name works in robots.txt."
rules.server-reason.user-agent-only: "This name is seen only in user agents, and we know of no promise that it works in robots.txt."
rules.server-reason.nameless: It has no name in robots.txt or in its requests, so no rule by name can work.
rules.server-reason.signature: "It has no name in robots.txt or in its requests. A firewall or CDN that checks Web Bot Auth signatures can refuse the requests that it signs."
rules.try-robots: Try it in robots.txt too
rules.at-the-server: Block it at the server
rules.server-effect: Each rule answers 403 to its user agent on every path but `/robots.txt`. [Where to put it]({url})
rules.no-server-rule: There is no server rule for it. {reason}
rules.allow.title: Allow it
rules.allow.no-rule: You need no rule to allow it.
rules.allow.needed: You need this only if the {groups} group would block it. With no rule against it, it is already allowed.
rules.allow.never-needed: "The `*` group does not apply to this name, so you never need this rule to override `*`."
rules.allow.reopens: A named group inherits no rule from `*`, so this one opens every folder that `*` closes. Copy in the Disallow lines that should still hold.
rules.allow.consents: For this name, an Allow rule gives your consent to training.

# A crawler's page: the facts, the cost and what the sources say
facts.token: robots.txt token
facts.anyone: Anyone who runs the software
facts.maker: Made by
facts.not-known: Not known
facts.products: Serves
facts.further-purposes: Also used for
facts.honours-crawl-delay: It honours Crawl-delay.
facts.ignores-crawl-delay: It ignores Crawl-delay.
facts.checked: Checked
facts.not-checked: Not yet
facts.third-parties-alone: These facts rest on third parties alone.
facts.third-party-date: Only a third party’s reading supports this date.
shared.caption: "Several operators share this name. Where each one stands:"
shared.works-today: Works today
shared.details: Details
shared.active: "Yes"
shared.planned: Not yet
shared.retired: No longer
shared.undocumented: Unconfirmed
shared.since: since {date}
shared.due: due {date}
blocking.rating: "Our rating: {rating}."
blocking.only-if: "That rating holds only if {condition}."
blocking.how-we-rate: How we rate
blocking.search-effect: "Effect on search:"
blocking.confused-with: "Do not confuse it with {name}. If you block that one: {cost}"
blocking.confused-with-purpose: "Do not confuse it with {name} ({purpose}). If you block that one: {cost}"
blocking.confused-with-fetcher: "Do not confuse it with {name}, the crawler that does the fetching. If you block that one: {cost}"
statements.plan: "A plan: it does not work today"
statements.quote: "“{quote}”"
statements.quoted: The indented quotations are a source’s exact words. The rest is our paraphrase.
statements.paraphrased: The wording is ours.
controls.compare:
  one: Compare {count} name or setting
  other: Compare {count} names and settings
controls.control: Control
controls.governs: What it governs
controls.search-effect: Effect on search
controls.effect-note: The effect is that of blocking the name, or of using the setting.
controls.all: All the names and controls of {operator}
controls.place.robots: robots.txt
controls.place.server: at the server
controls.place.page: page level
controls.place.account: account setting
source.updated: Updated {date}.
source.read: Read as of {date}.
source.read-in-copy: Read in a [copy]({url}) of {date}.
source.read-undated: Read in an undated [copy]({url}).

# A crawler's page: groups and pitfalls
groups.order.own: A group that names {token} comes first.
groups.order.family: "A group that names {token} is meant for the crawlers of the family that have none of their own."
groups.order.fallback: Failing that, the {name} group applies.
groups.order.star: Failing that, the `*` group applies.
groups.order.star-last: Only then does the `*` group apply.
groups.order.never-star: The `*` group never applies.
groups.order.shared: If no group names {token}, a group for {names} also decides how the fetched content may be used.
groups.proviso.ignores: The examples show what a file asks, although this crawler does not keep to it.
groups.proviso.not-in-use: The examples show what a file would ask if the name were in use.
groups.proviso.unstated: "That is the standard's reading: we do not know that the operator keeps to it."
groups.proviso.user-agent-only: "That is what the file asks: we do not know that this crawler looks for this name."
groups.proviso.partly: The examples show what a file asks, which is not honoured in every case.
groups.untitled: An example
groups.file.only-star: Only a star group
groups.file.blocks-all: Its own group blocks everything
groups.file.blocks-folder: Its own group blocks one folder
groups.file.lower-case: Written in lower case
groups.file.fallback: Only {name} is named
groups.file.start: Only the start of the token
groups.file.by-prefix: The same file, read by prefix
groups.case-changes-nothing: The results are the same as with capitals. Field names and tokens match in any case; paths do not.
pitfall.one-group: "[Only one group counts]({url}): a named one inherits no rule from `*` ([RFC 9309]({rfc_url}))."
pitfall.whole-token: "[Write the whole token]({url})."
pitfall.short-name: "With a block on just `{name}`, {token} is {exact} where whole names are compared, and {prefix} by libraries that match a prefix."
pitfall.status: "[A broken robots.txt is not a missing one]({url}). By the standard, everything is {missing} on a 404 and {failing} on a 5xx, but operators differ."

# A crawler's page: verifying and checking
verify.claim: The name in your log is only a claim.
verify.no-proof: "We know of no downloadable list of its addresses, and no reverse DNS check."
verify.no-user-agent: We know of no full user agent for it.
verify.nothing-known: "We know of no full user agent, no downloadable list of its addresses, and no reverse DNS check."
verify.anyone: Anyone can run this software, so an address proves nothing.
verify.some-anyone: "A user agent with {texts} may come from a program on anyone’s own machine, so another address does not make it forged."
verify.own-site: Before you block it, see whether the address is that of your own server, host or CDN.
verify.nameless: Its requests do not carry this name.
verify.retired: The name is retired, so treat a request that still bears it with doubt.
verify.planned: The name is not in use yet, so treat a request that bears it with doubt.
verify.control.forged: No real request carries this name, so no firewall rule can act on it. A request that bears it is forged.
verify.control.forged-unless: No real request carries this name, so no firewall rule can act on it. Unless the [caveats]({url}) say otherwise, a request that bears it is forged.
verify.control.seen: This name is meant only for robots.txt, so no firewall rule can replace the robots.txt rule. Requests with this name have been reported all the same. We cannot say whether they are real.
verify.control.fetchers: "The fetching is done by {names}."
verify.family: Each crawler of the family sends a name of its own.
verify.family-members: See {names}.
verify.guide: How to verify a crawler
verify.user-agents:
  one: Its user agent
  other: Its {count} user agents
verify.address.title: Verify by address
verify.address.text: "The addresses that are known to be the operator’s are listed here:"
verify.dns.title: Verify by DNS
verify.dns.text: "Look up the IP address: its host name must be under {domains}. Then look up that host name: it must give the same address back."
verify.dns.reverse: "Reverse: the address from your log"
verify.dns.forward: "Forward: the name that came back"
verify.signature.title: Verify by signature
verify.signature.text: A request that is signed with Web Bot Auth can be checked against the keys at [{url}]({url}).
check.paste: Paste your robots.txt into the [checker, set for {token}]({url}).
check.only-the-file: The [checker]({url}) shows only what your robots.txt says of it.
check.logs.obeys: Crawlers keep a copy of the file, so give your logs a day or more to change.
check.logs.partly: Give your logs a day or more to change, and expect some requests to go on.
check.logs.unstated: "If its requests carry this name, your logs will show in a few days whether it obeys."
check.logs.refused: "Once your server refuses it, its requests for pages appear in your logs with the status 403."
check.logs.unstoppable: Only your logs can show whether it comes.
check.logs.control: Your logs cannot confirm it, because the fetching is done under other names.
check.logs.family: In your logs, look for the names of the family's crawlers.
check.logs.heirs: In your logs, a block shows in the requests of {names}.
check.logs.not-in-use: Do not expect to find this name in your logs.
check.logs.nameless: Neither your robots.txt nor the user agents in your logs can show it. Look at the events of your firewall or CDN.

# The home page and the lookup
home.covers: It covers [{names}]({names_url}) from [{operators}]({operators_url}), each with its sources and the date that it was checked.
home.operators:
  one: "{count} operator"
  other: "{count} operators"
home.find.title: Look a name up
home.find.text: Find out who is knocking, and what you lose by turning them away.
home.check.title: Check my file
home.check.text: See whom your robots.txt blocks, by which line, and what it gets wrong.
home.build.title: Build a file
home.build.text: Refuse AI training, stay in search, and keep the rules that you have.
home.logs.title: See who really comes
home.logs.text: "Your access log shows where your traffic goes, and which crawlers break your rules. It stays on your machine."
home.logs.guide: How to audit your logs
home.by-purpose: By purpose
home.changes: Latest changes
home.follow: Follow them in a feed reader
changes.name: "Changes"
changes.description: "What has changed in the crawlers and in our records of them, newest first."
changes.dates: "A correction to one of our records is dated the day we announced it."
changes.by-preset: "If you use one of our presets, its page has just the changes that concern you:"
changes.all: "All changes"
changes.none: "No change has been announced yet."
changes.older: "Older changes are on each crawler’s page, and in [the JSON list]({url})."
change.quoted: "“{text}”"
change.none: "none"
change.enters: "Now blocked by {presets}."
change.leaves: "No longer blocked by {presets}."
change.allowed: "Now allowed by name in {presets}."
change.no-longer-allowed: "No longer allowed by name in {presets}."
change.cost: "Cost of blocking: {cost}."
change.cost-for-some: "Cost of blocking: {cost}, for some sites."
change.record-added: "Added to the catalogue."
change.record-removed: "Removed from the catalogue."
change.preset-added: "This preset is new."
change.preset-removed: "This preset is no longer offered."
change.renamed: "Renamed from {token}."
change.renamed-to: "Renamed to {token}."
change.operator: "Operator: now {to} (was {from})."
change.purpose: "Purpose: now {to} (was {from})."
change.blocking-cost: "Cost of blocking: now {to} (was {from})."
change.status: "Status: now {to} (was {from})."
change.kind: "Kind: now {to} (was {from})."
change.obeys-robots: "Obeys robots.txt: now {to} (was {from})."
change.falls-back-to: "Groups that it falls back to: now {to} (was {from})."
change.conditional.on: "The cost now holds only for some sites."
change.conditional.off: "The cost no longer has a condition."
change.user-agent-only.on: "The name is now known only from user agents."
change.user-agent-only.off: "The name is no longer known only from user agents."
change.nameless.on: "It is now listed as having no name that a rule could use."
change.nameless.off: "It now has a name that a rule can use."
change.owner-requested.on: "It now counts as coming only at the owner’s request."
change.owner-requested.off: "It no longer counts as coming only at the owner’s request."
change.from-own-site.on: "It now counts as a site’s own software."
change.from-own-site.off: "It no longer counts as a site’s own software."
change.ignores-star.on: "It is now listed as ignoring the * group."
change.ignores-star.off: "It is no longer listed as ignoring the * group."
change.also-follows.gained: "It now also follows {values}."
change.also-follows.lost: "It no longer follows {values}."
change.match.gained: "Server rules now look for {values}."
change.match.lost: "Server rules no longer look for {values}."
change.ip-ranges.gained: "Its addresses are now checked against {values}."
change.ip-ranges.lost: "Its addresses are no longer checked against {values}."
change.reverse-dns.gained: "A host name under {values} now proves it."
change.reverse-dns.lost: "A host name under {values} no longer proves it."
change.web-bot-auth.gained: "Its signing keys are now at {values}."
change.web-bot-auth.lost: "Its signing keys are no longer at {values}."
find.label: Name, User-Agent header or log line
find.button: Look up
find.needs-script: The lookup needs JavaScript. Without it, find the name in the [list of every crawler]({url}).
not-found.name: Page not found
not-found.description: There is no page at this address.
not-found.advice: Look a name up, or see [every crawler]({url}).

# The lists of crawlers, purposes and guides
index.name: Every crawler
index.description: Each robots.txt name, with its operator, its purpose and the cost of blocking it.
index.needs-script: The search needs JavaScript. Every name is listed below, so your browser's own search will find it.
index.failed: The search did not load, so every name is listed below. Reload the page to try again.
index.query: Name, operator, User-Agent header or log line
index.any: Any
index.by-purpose: Browse by purpose
index.main-purpose: Main purpose
index.cost: Cost
index.obeys: Obeys
index.more: Show more
purposes.main: Names that are mainly for this
purposes.block: "[Block them with the builder]({url})."
purposes.download: Or download {presets}.
purposes.stay-open: Planned names stay allowed. So do crawlers that come only when you ask.
purposes.further: Names that also serve this purpose
purposes.further-text: Each has another main job, which a block would stop as well. Its page says whether there is a narrower way to opt out.
purposes.none: The catalogue has no name for this purpose yet.
guides.description: How robots.txt works, with every verdict computed.
guides.none: This site has no guides yet.
guides.checked: Checked {date}.

# Operators
operators.description: Who runs the crawlers, and which of their names does what.
operator.description: "{operator}: which name to block for what, and what each block costs."
operator.unknown.name: Operator not known
operator.unknown.intro: The sources do not show who runs these names. Nothing else connects them.
operator.software: Anyone can run this software. It is made by {maker}, but the requests come from its users.
operator.names: Which name to block for what
operator.names-caption: Names by purpose
operator.no-purpose: Purpose not recorded
operator.also-served: This is also part of the work of {names}.
operator.only-served: No name is for this alone. It is part of the work of {names}, so a block would stop more than this use.
operator.narrower: There is a [narrower control]({url}).
operator.controls: Controls outside robots.txt
operator.example.title: One file, across their names
operator.example.training: This file closes one folder in the `*` group, and refuses AI training by name.
operator.example.cheapest: This file closes one folder in the `*` group, and blocks {token} ({purpose}).
operator.example.left-out: The table leaves out the names that need a server rule.

# The tools' pages and the downloads
page.checker.name: Check a robots.txt
page.checker.description: See whom your robots.txt blocks, by which line, and at what cost.
page.logs.name: "Read your access log"
page.logs.description: "See where your traffic went, which bots took it, and what to do next."
page.builder.name: Build a robots.txt
page.builder.description: Choose whom to block, and get a new robots.txt that keeps your other rules.
downloads.description: Ready-made robots.txt files, and rules for web servers and Cloudflare.
downloads.stable: The addresses do not change, so a script can fetch them.
downloads.have-one: Already have a robots.txt?
downloads.do-not-paste: "Do not paste these files onto the end of yours: that can shut out crawlers that you want. The [builder]({url}) makes the same change and keeps your rules."
downloads.own-choice: For a choice of your own, the [builder]({url}) writes the server rules too.
downloads.costliest: "The costliest of its blocks:"
downloads.blocked:
  one: The name that it blocks, and what that costs
  other: The {count} names that it blocks, and what each costs
downloads.left-out: Left out of the server rules, and why
downloads.pageless: "It also blocks these, which have no page on this site: {names}."
downloads.texts: "Its server rules also refuse any request with {texts} in its user agent."
downloads.empty: "This preset covers no name in this catalogue."
downloads.follow: "Follow the changes to “{preset}”"
downloads.how-to-install: "How to install each file"
downloads.in-step: "Keep it in step"
downloads.in-step.feed: "Crawlers enter and leave this preset as the facts change, and a file that you deployed stays as it is. [Its feed]({url}) tells you when to fetch the files again."
downloads.in-step.command: "With the `catalogue` program and this site’s source folder, one command updates a robots.txt. It keeps your own rules, and unblocks any crawler that has left the preset."
downloads.in-step.label: "the command"
downloads.install: Installing
downloads.install-robots: Put the file at the top of your site, so that it answers at `/robots.txt`. Each subdomain needs its own.

# llms.txt, which is Markdown
llms.intro: Each name has a page with its sources and the date that it was checked. The cost of blocking is this catalogue's own rating.
llms.data: Data
llms.records: "[Every record]({url}): a JSON summary; each whole record is at {pattern}"
llms.downloads: "[Downloads]({url}): ready-made robots.txt files and server rules"
llms.crawler: "{operator}, {status} {kind}. {summary} Cost of blocking: {cost}."

# Presets
preset.no-ai-training.title: No AI training
preset.no-ai-training.description: Refuses the names that exist to gather training data. You stay in search and in AI search.
preset.no-ai.title: No AI
preset.no-ai.description: Refuses AI training, answers, assistants and agents. You leave AI search, and stay in ordinary search.
preset.no-seo-tools.title: No SEO tools
preset.no-seo-tools.description: Refuses the crawlers of marketing tools, and site audits that anyone can order. To keep your own audit, allow it by name.

# Choosing crawlers. The command line puts "error:" or "warning:" before these.
selection.evidence: Evidence
selection.empty: "nothing is selected; choose a preset, or something to block or allow"
selection.unknown-preset: "there is no preset `{typed}`; choose {names}"
selection.unknown-preset.near: "there is no preset `{typed}`; did you mean `{name}`?"
selection.unknown-kind: "`{typed}` is not a selector; write a token, or start with {kinds}"
selection.unknown-value: "`{kind}:` does not take `{typed}`; choose {names}"
selection.unknown-value.near: "`{kind}:` does not take `{typed}`; did you mean `{name}`?"
selection.no-record: "`{typed}` matches no record in this catalogue; name a token instead"
selection.only-skipped: "`{typed}` matches only crawlers that a selector skips: those that are planned, have no name, or come from your own site or at your request; to select one, name its token, such as `{token}`"
selection.bad-token: "`{typed}` is not a token; write one bare name, without a version, in ASCII letters, digits, `_`, `-`, `.` and inner spaces"
selection.both: "`{token}` is both blocked and allowed; drop one of the two"
selection.uncatalogued: "`{token}` is not in the catalogue, and is taken as you typed it"
selection.uncatalogued.near: "`{token}` is not in the catalogue, and is taken as you typed it; did you mean {names}?"

# Names and paths as they were typed
typed.version: "`{typed}` has a version, which robots.txt leaves out; write `{token}`"
typed.user-agent: "`{typed}` is a whole user agent, but robots.txt uses only the crawler's name; it is taken as {names}"
typed.user-agent.unknown: "`{typed}` is a whole user agent, and contains no token of this catalogue; give only the crawler's name"
typed.one-name: "`{typed}` is not in the catalogue, and is taken as one name; put commas between several"
typed.no-path: "`{typed}` is not a path; give a path such as `/blog/`, or a page's address"
typed.one-path: "`{typed}` is taken as one path; put spaces between several, and start each with `/`"
typed.host: "`{typed}` is taken as a site's home page; if you mean a file, write `/{typed}`"
typed.backslash: "`{typed}` has a backslash, which is taken literally; separate the folders of a path with `/`"
typed.pattern: "`{typed}` is a pattern; give the start of the paths to close, without `*` or `$`"
typed.whole-site: "`{typed}` means the whole site; to close only some paths, leave it out"
typed.too-many-paths: "give at most {most} paths at a time"

# The checker's findings, by code
finding.repeats:
  one: "Line {lines} has the same fault."
  other: "Lines {lines} have the same fault."
finding.unlisted:
  one: "One further finding of this kind is not listed."
  other: "{count} further findings of this kind are not listed."
finding.caution: "Take care: this change would close your pages to {names}, and the cost is high."
finding.caution.untried: "Take care: the file is too long for the checker to test this change. Check the file again after you make it."
finding.not-robots.html: "This is a web page, not a robots.txt. Make the server answer /robots.txt with a plain text file, or with 404 if there is none."
finding.not-robots.utf-16: "This file is saved as UTF-16, which crawlers cannot read. Save it as UTF-8."
finding.not-robots.rich-text: "This file is saved as rich text, which crawlers cannot read. Save it as plain text, in UTF-8."
finding.not-robots.document: "This looks like a word processor's document or a ZIP archive, not a robots.txt. Save the rules as plain text, in UTF-8."
finding.not-robots.pdf: "This is a PDF document, not a robots.txt. Save the rules as plain text, in UTF-8."
finding.not-robots.image: "This is an image, not a robots.txt. Give the text file itself."
finding.not-robots.compressed: "This file is compressed, with gzip or the like. Unpack it, and give the text."
finding.not-robots.binary: "This is binary data, not a robots.txt. Give a plain text file."
finding.not-robots.json: "This is JSON, perhaps a server's error message, and not a robots.txt. Make the server answer /robots.txt with a plain text file, or with 404 if there is none."
finding.not-robots.log: "This looks like an access log, not a robots.txt. To read a log, use `catalogue logs`."
finding.not-robots.address: "This is an address, not the text of a robots.txt. Open the address, and give the text that it shows."
finding.not-robots.text: "No line here is a User-agent line or a rule, so this is not a robots.txt. It starts with `{text}`, and may be an error message or some other text."
finding.too-large: "The file passes 500 KiB here, and crawlers may ignore the rest, as Google does. Shorten the file, for example by disallowing folders instead of single pages."
finding.escaped-newlines: 'This line contains `\n` as two characters where line breaks were meant. Crawlers read it as one line and miss its rules. Put each rule on a line of its own, and fix the program that wrote the file.'
finding.invisible-character: "This line contains the invisible character {character}. Crawlers take it as part of the text, so the line may not match what you expect. Retype it as `{instead}`."
finding.pattern-misread.quotes: "Crawlers take the quotation marks in `{text}` literally, so the line does not match what you mean. Write `{instead}`."
finding.pattern-misread.regex: "`{text}` looks like a regular expression, but crawlers know only `*` for any text and `$` for the end. They take the rest literally. Write the pattern with no special characters but `*` and `$`."
finding.pattern-misread.name: "A name takes no wildcard, so `{name}` does not stand for a family of crawlers. Name each one on a User-agent line of its own, or write `User-agent: *` for all."
finding.pattern-misread.encoding: "`{text}` is not saved as UTF-8. It matches the page only if the page's address uses the same old encoding. Save the file as UTF-8."
finding.read-differently.key: "Google's parser accepts the spelling in `{text}`, but others skip the line. Write `{instead}`."
finding.read-differently.colon: "`{text}` has no colon. Google's parser accepts that, but others skip the line. Write `{instead}`."
finding.read-differently.key-colon: "`{text}` has no colon after its first word, so parsers misread it or skip it. Start it with `{instead}:`."
finding.read-differently.joined: "`{text}` contains several directives. Most parsers take everything after the first colon as one value, and miss the later directives. Put each on a line of its own."
finding.read-differently.star: "Google's parser reads `{text}` as `*` and drops the rest. Other parsers match it to no crawler. Write `User-agent: *` alone on its line."
finding.read-differently.space: "`{text}` has a space in its path. Google's parser takes it as one pattern, which no request matches; others split it. Write one path a line, with `%20` for a space."
finding.read-differently.suffix: "Google's parser reads `{name}` as `{token}`. Other parsers match it to no crawler. Write `User-agent: {token}`, and a further line for any other crawler that you mean."
finding.read-differently.list: "Google's parser reads `{name}` as `{token}` alone. Other parsers read it as a list, or match it to no crawler. Write a User-agent line for each name: {names}."
finding.read-differently.sitemaps: "`{text}` contains several addresses, and crawlers read them as one. Write a Sitemap line for each."
finding.dead-rule.no-group: "`{text}` stands above every User-agent line, so it applies to no crawler. Move it into a group, or put `User-agent: *` above it."
finding.dead-rule.no-slash: "`{text}` matches nothing, because every path starts with `/`. Write `{instead}`."
finding.dead-rule.address: "`{text}` matches nothing, because a rule takes a path and not an address. For a page of this site, write the path alone. Another host needs its own robots.txt."
finding.dead-rule.hidden-space: "`{text}` matches nothing, because there is a non-breaking or invisible space before the path. Retype it as `{instead}`."
finding.dead-rule.fragment: "In robots.txt, `#` starts a comment, so `{text}` means `{instead}`. Crawlers never request the part of an address after `#`. Delete the line, unless you mean the shorter rule."
finding.dead-rule.skipped: "Crawlers skip `{text}`, because they cannot read its start. Begin the line with exactly `{instead}:`."
finding.relative-url: "`{text}` needs a whole address, with `https://` and the host. Crawlers may skip it as it is."
finding.stray-output: "`{text}` is HTML or an error message, probably added by the program that serves this file. Crawlers skip it, along with any rule on the same line. Fix that program, or serve a plain file."
finding.unsupported-line: 'Search engines do not read `{text}` in a robots.txt. Put `<meta name="robots" content="{instead}">` on the page, or send an `X-Robots-Tag` header. Do not block the page, or they will not see the tag.'
finding.unknown-token.near: "`{name}` is not in the catalogue. It looks like `{token}`, but does not match that crawler. If you mean that one, write `User-agent: {token}`."
finding.unknown-token.operator: "`{name}` is an operator, not a token. It runs {names}. Name each crawler that you mean."
finding.unknown-token.inside: "`{name}` does not match `{token}`, because the value has to start with the token. Write `User-agent: {token}`."
finding.unknown-token.user-agent: "`{name}` is a whole user agent, and names no crawler in the catalogue. Crawlers look only for their own short name, so the line probably stops nobody. Block such a client at the server."
finding.partial-token: "`{name}` is only the start of `{token}`. Google's parser and RFC 9309 do not match it, though some libraries do. Write `User-agent: {token}`."
finding.partial-token.several: "`{name}` is only the start of {names}. Google's parser and RFC 9309 match none of them, though some libraries do. Write a User-agent line for each one that you mean."
finding.inactive-token.planned: "{token} is only planned. Keep the line for later, but do not rely on it today."
finding.inactive-token.followed: "{token} is retired, though {other} still follows this group while it has none of its own. Write `User-agent: {other}`."
finding.inactive-token.replaced: "{token} is retired. Its operator's crawler for that job is now {other}, which this file does not name. Add `User-agent: {other}`."
finding.inactive-token.retired: "{token} is retired. The line does no harm, and you may drop it."
finding.inactive-token.no-effect: "{token} is retired, so this line has no effect. You may drop it."
finding.group-runs-on: "No Allow or Disallow line follows {names}. So the group runs on into the group at line {next}, and shares that group's `{rule}` (line {line})."
finding.group-runs-on.end: "End each group with a rule: an empty `Disallow:` blocks nothing."
finding.group-runs-on.copy: "End the first group with a copy of the rules of `*`, because a named group inherits none of them."
finding.star-rules-dropped:
  one: "A named group inherits nothing from `*`, so {rules} does not apply to {names}. To keep those paths closed, repeat the rule under each name."
  other: "A named group inherits nothing from `*`, so {rules} do not apply to {names}. To keep those paths closed, repeat the rules under each name."
finding.star-rules-dropped.many: "A named group inherits nothing from `*`, so several paths that are closed there are open to {names}. To keep them closed, repeat the rules of `*` under each name, starting with {rules}."
finding.conflicting-groups: "This line disallows `{pattern}` for {names}, but line {allow} allows it in another group. The groups merge, and Allow wins. Delete the line that you do not mean. If you did not write that line, look at your CDN's robots.txt setting."
finding.rule-ignored: "{token} does not obey robots.txt, so this group will not stop it. Block it at the server."
finding.rule-ignored.nameless: "{token} has no name in robots.txt, so this line will not stop it. Its page in the catalogue says what will."
finding.costly-block:
  one: "This line shuts {names} out of the whole site, and the cost is high."
  other: "This line shuts {names} out of the whole site. Each is a major source of visitors."
finding.costly-block.pages:
  one: This line closes the site's pages to {names}, and the cost is high.
  other: This line closes the site's pages to {names}. Each is a major source of visitors.
finding.costly-block.most: This line closes most of the site to {names}.
finding.costly-block.if: "This line keeps {token} out, and the cost is high if {condition}."
finding.costly-block.open:
  one: Only {patterns} stays open.
  other: Only {patterns} stay open.
finding.costly-block.open-sections:
  one: "The section {patterns} stays open. Make sure that it contains every page that should be found."
  other: "The sections {patterns} stay open. Make sure that they contain every page that should be found."
finding.costly-block.token: "To opt out of only {purposes} by {operator}, block `{token}` instead."
finding.costly-block.control: "To opt out of only {purposes} by {operator}, use `{name}` instead."
finding.costly-block.star: "Unless the site is meant to be hidden, disallow only the private folders under `*`."
finding.assets-blocked: "`{rule}` keeps {names} from loading style sheets or scripts. A search engine that cannot render a page may misjudge it. Drop the rule, or allow the files that your pages need."
finding.managed-block: "Cloudflare adds lines {first} to {last} as it serves the file, so they are not in the one on your server. To change them, use the managed robots.txt setting in the Cloudflare dashboard."

# Usage signals
signal.permits: "For {names}, it permits {uses}."
signal.permits.under: "For {names}, it permits {uses} under `{path}`."
signal.refuses: "For {names}, it refuses {uses}."
signal.refuses.under: "For {names}, it refuses {uses} under `{path}`."
signal.everyone: every crawler
signal.use.search: search
signal.use.answers: use in AI answers
signal.use.training: AI training
signal.extent.immediate: "`use=immediate` asks crawlers to keep nothing of what they read."
signal.extent.reference: "`use=reference` lets crawlers index, quote and link to the content."
signal.extent.full: "`use=full` lets crawlers summarise and reproduce the content."
signal.unknown:
  one: "{items} is not a preference that this checker knows."
  other: "{items} are not preferences that this checker knows."
signal.nothing: "The line states no preference."
signal.void: "The capital letter in `{item}` voids the whole line. Write it in lower case."
signal.void.syntax: "`{list}` does not parse, so the line states nothing. Put commas between the items, and no space round `=`."
signal.outside-group: "The line is above all groups, but counts only inside a group."
signal.content-signal: "Content-Signal is Cloudflare's convention: it states a preference, and closes no path."
signal.content-usage: "Content-Usage comes from an IETF draft: it states a preference, and closes no path. The line with the longest matching path counts. No line counts for a disallowed path."
signal.license: "For {names}, it points to the licence at `{address}`. License comes from Really Simple Licensing (RSL): it states terms, and closes no path."
signal.shared-name.applies: "No group names {token}, so this group also says how {token} may use what it fetches. The group does not stop the fetching."
signal.shared-name.outranked: "{token} has a group of its own, which overrides this one. The crawler may use whatever its own group lets it fetch."

# What the status of a fetch means
checker.status.redirect: "Status {code}: the redirects lead to no file. RFC 9309 lets a crawler give up after five redirects and treat the file as missing, so everything is allowed."
checker.status.redirect.differences: "A redirect that does reach a file within five hops is followed, and that file's rules apply."
checker.status.unavailable: "Status {code}: under RFC 9309 the file counts as missing, so everything is allowed."
checker.status.429.differences: "Google treats 429 differently: as a server error, which stops its crawling."
checker.status.unreachable: "Status {code}: under RFC 9309 the file counts as unreachable, so everything is blocked."
checker.status.no-answer: "No answer: under RFC 9309 the file counts as unreachable, so everything is blocked."
checker.status.unreachable.differences: "Operators differ. Google pauses for 12 hours, then uses its last good copy for up to 30 days. Amazon treats a file that it cannot fetch as missing, and Yandex is reported to treat the site as open."

# Why the builder writes nothing
builder.refusal.too-large: "The file would be larger than 500 KiB, and crawlers may ignore what comes after that. Shorten it first."
builder.refusal.too-complex: "The file has too many faults and groups to prove the edits safe. Fix one kind of finding at a time, or shorten the file."
builder.refusal.shorter-name: "`{token}` cannot be allowed while `{name}` is blocked: Google's parser reads `User-agent: {name}` as naming both. Allow both, or neither."
builder.refusal.list: "Line {line} lists several names, and Google's parser reads only the first. Giving each name its own line would shut {names} out of the site. Allow those too, or rewrite the line first."
builder.refusal.unsafe: "No safe edit was found: the result would give `{token}` the wrong rules. Fix what the checker finds in the file, and try again."
builder.refusal.lost-line: "No safe edit was found: the result would lose line {line}. Fix what the checker finds in the file, and try again."
builder.refusal.markers: "The markers of the synced section are damaged at line {line}. The file needs one line that starts `# BEGIN catalogue-sync`, and below it one line `{end}`. Restore them, or delete the whole section."
builder.refusal.inside: "Your own lines stand inside the synced section, such as line {line}, and would be lost. Move them above the section."
builder.refusal.joins: "Crawlers read line {line} as part of the last group in the synced section. Move it up into the group that you mean, or put a User-agent line above it."
builder.refusal.runs-on: "The group on line {line} has no rule. Without the synced section, it would take the rules of the group on line {next}. End it with an empty `Disallow:`."
builder.refusal.allowed-outside: "Line {line} lets {token} in, but your choice blocks it. A sync changes nothing outside its section. Take {token} out of that group, or allow it in your choice."
builder.refusal.blocked-outside: "Line {line} shuts {token} out, but your choice allows it. A sync changes nothing outside its section. Take {token} out of that group first."
builder.refusal.list-outside: "Line {line} lists several names, and shuts out one that your choice allows. A sync changes nothing outside its section. Take that name off the line first."
builder.closed: High cost, although you did not choose it
builder.closed.line: "Line {line} of the new file: {message}"
builder.closed.run-on: The cause is a group with no rule of its own, which shares the rules of the next group. `catalogue robots fix` separates the two.

# The builder's report
builder.warnings: Before you use this file
builder.warnings.managed-edited: "This edit will not last: it changes lines that Cloudflare adds whenever it serves the file. Change the managed robots.txt setting in the Cloudflare dashboard instead."
builder.warnings.managed: "Cloudflare adds lines {first} to {last} of the old file as it serves it. Leave them out of the file on your server, or they will appear twice."
builder.warnings.unsynced: "This file has a synced section. Add `--sync`. Without it, a crawler that you no longer choose stays blocked, and an edit inside the section does not last."
builder.warnings.adoptable: "An earlier run wrote blocks outside the synced section, from line {line} on. They will not change when your choice does. To move them into the section, run `catalogue robots write` once with `--sync --adopt`."
builder.warnings.not-adopted:
  one: "The group on line {lines} of the old file stays, because some of its rules may be yours. Delete it if you no longer want it."
  other: "The groups on lines {lines} of the old file stay, because some of their rules may be yours. Delete those that you no longer want."
builder.changes: What changed
builder.changes.none: "Nothing: the file already says this."
builder.changes.blocked: "Now blocked from the whole site: {names}."
builder.changes.closed: "Now blocked from {paths}, with the same rules as before elsewhere: {names}."
builder.changes.already-blocked: "Already blocked: {names}."
builder.changes.named: "Blocked before under another name or `*`, and now by name: {names}."
builder.changes.opened: "Now allowed: {names}. Still closed: {patterns}."
builder.changes.opened-wide: "Now allowed: {names}. Nothing stays closed, so add a Disallow line for any private folder."
builder.changes.left-alone: "Allowed already, with the same rules as before: {names}."
builder.changes.pinned: "The rules for {names} stay the same. They are now in a separate group, because the group that applied before has changed."
builder.changes.outranks: "{token} now has a group of its own, which overrides `{name}`. The crawler may use whatever its own group lets it fetch."
builder.changes.countered: "Extra Disallow lines were added for {names}. They override the Allow lines of a group that stays in the file."
builder.changes.shorter-name: "The change also affects {names}, because Google's parser reads the line for a longer name as the shorter name too."
builder.changes.split:
  one: "Line {lines} listed several names, of which Google's parser read only the first. Each name now has a line of its own."
  other: "Lines {lines} listed several names, of which Google's parser read only the first. Each name now has a line of its own."
builder.changes.split-reaches: "So the block now also applies to {names}. It already did for parsers that read such a list."
builder.changes.ended-group: "Your last group had no rule, and would have run on into the new lines. It now ends with an empty `Disallow:`, which blocks nothing."
builder.changes.let-in: "Let in again: {names}."
builder.changes.altered: "The closed paths have changed for {names}. There may be none left."
builder.changes.section-removed: "The synced section is gone, because nothing is chosen."
builder.outside: "Outside the synced section"
builder.outside.at: "{token} (line {line})"
builder.outside.star: "Line {line} blocks every crawler that has no group of its own."
builder.outside.others: "Blocked outside the section, although not in your choice: {names}."
builder.outside.chosen: "Blocked outside the section, so they stay blocked if they leave your choice: {names}."
builder.outside.twice: "These crawlers also have a group outside the section: {names}. The standard merges both groups, but some crawlers read only the first. Take these names out of your own groups. Put them back if you stop blocking them."
builder.costs: What it costs
builder.costs.paths: "These are the costs of closing the whole site. Here they apply only to {paths}."
builder.costs.high: "{token} ({purpose}), high cost: {sentence}"
builder.costs.medium: "{token} ({purpose}), medium cost: {sentence}"
builder.costs.low: "{token} ({purpose}), low cost: {sentence}"
builder.costs.if: "{token} ({purpose}), {cost} cost if {condition}: {sentence}"
builder.costs.unknown: "Cost unknown: {names}."
builder.costs.uncatalogued: "Not in the catalogue, so the cost is unknown: {names}."
builder.costs.none: "No cost in visibility or visitors: {names}."
builder.trade-offs: Trade-offs
builder.trade-offs.also: "Blocking {names} also refuses {purposes}."
builder.left-open: Left open
builder.left-open.one: "{token} stays open, although it also serves {purposes}. Ways to opt out:"
builder.left-open.token: "Block `{token}` to refuse {purposes}."
builder.left-open.token-blocked: "`{token}` refuses {purposes}, and this file blocks it."
builder.left-open.control: "`{name}`: {governs}"
builder.left-open.control-again: "`{name}`, as above."
builder.left-open.no-remedy: "Open, although also used for {purposes}: {names}. The catalogue knows no way to opt out short of a block."
builder.left-open.owner-requested: "Open, and sent only at your own request: {names}."
builder.ignoring: Who may ignore the rule
builder.ignoring.no: "Known to ignore robots.txt, so a server rule is needed: {names}."
builder.ignoring.nameless: "The rule does nothing for crawlers that have no name in robots.txt: {names}."
builder.ignoring.user-agent-only: "Seen only in user agents, and not known to read robots.txt, so use a server rule: {names}."
builder.ignoring.partly: "Known to obey robots.txt only in some cases: {names}."
builder.ignoring.unstated: "Not stated to obey robots.txt: {names}."
builder.ignoring.planned: "Only planned, so do not rely on the rule today: {names}."
builder.ignoring.retired: "Retired, and named only as a precaution: {names}."
builder.ignoring.texts: "The preset also refuses any request with {texts} in its user agent. Only the preset's server rules can do that."

# The report on fixes
mend.mended: What was fixed
mend.mended.none: "Nothing: the file is as it was."
mend.mended.lines:
  one: "`{code}` at line {lines}."
  other: "`{code}` at lines {lines}."
mend.verdicts: Verdicts that change
mend.verdicts.none: "None, as Google's parser reads the file."
mend.verdicts.for: "For {names}:"
mend.verdicts.for-star: "For every crawler that follows `*`:"
mend.verdicts.blocked: "Now blocked on {patterns}, except where a longer Allow applies."
mend.verdicts.allowed: "Now allowed on {patterns}, except where another Disallow applies."
mend.unmended: Not fixed
mend.unmended.shuts-out: "`{code}` at line {line}: the fix would shut {names} out of the site, so it is made only if you ask for it."
mend.unmended.opens: "`{code}` at line {line}: the fix would open `{path}` to {token}, although `*` closes that path. The fix is made only if you ask for it."
mend.unmended.decision:
  one: "`{code}` at line {lines} needs your decision, so it is fixed only if you ask for it."
  other: "`{code}` at lines {lines} needs your decision, so it is fixed only if you ask for it."
mend.unmended.by-hand:
  one: "`{code}` at line {lines} has to be fixed by hand."
  other: "`{code}` at lines {lines} has to be fixed by hand."

# Server rules: what a list does. The files' own comments always use the shipped English.
export.heading: "{title}, for {server}"
export.date: "From data of {date}."
export.untitled: Chosen crawlers
export.refused:
  one: "These rules answer 403 to {count} crawler, except for /robots.txt."
  other: "These rules answer 403 to {count} crawlers, except for /robots.txt."
export.refused-texts: "The rules look for {texts} in the user agent."
export.only-a-claim: "A user agent is only a claim. These rules stop the crawlers that give their name, and not one that poses as a browser."
export.nobody: These rules refuse nobody.
export.no-rule: "There is no rule here for {names}."
export.too-many:
  other: "This list takes {count} rules, and the free plan has room for {most}. Choose fewer crawlers, or use the JavaScript module in a Worker."
export.costs: "What this costs:"

# Server rules: why a crawler has none
export.left-out.heading: "Left out, so block these in robots.txt:"
export.left-out.uncatalogued: It is not in the catalogue, so the user agent that it sends is not known.
export.left-out.pageless: Its requests carry no name that a rule could rely on.
export.left-out.draft: Its record is still a draft.
export.left-out.fetched-by: "It is only a name in robots.txt. The requests come from {names}."
export.left-out.control: It is only a name in robots.txt, with no user agent of its own.
export.left-out.family: It is a name that several crawlers answer to in robots.txt. Each crawler sends its own name.
export.left-out.planned: It is not in use yet.
export.left-out.no-name: It has no name in its requests, and none in robots.txt either.
export.left-out.unknown: Its user agent is not known.
export.left-out.nameless: Its user agent does not contain its name, so a server cannot tell it from others.
export.left-out.too-long: Its identifying text is too long for a server rule.
export.left-out.collides: 'Its rule would look for "{text}", which {token} sends too.'
export.left-out.inside-others: Its name also appears in other user agents, and Cloudflare's free plan cannot tell them apart. The JavaScript module can.

# Server rules: how to install them
export.nginx.step.1: "Save the file as `/etc/nginx/snippets/crawlers.conf`. It does not replace your own `nginx.conf`."
export.nginx.step.2: "Put `include /etc/nginx/snippets/crawlers.conf;` at the top of your site's `server` block."
export.nginx.step.3: "Check with `nginx -t`, then reload nginx."
export.apache.step.1: "Save the file as `/etc/apache2/crawlers.conf`."
export.apache.step.2: "Put `Include /etc/apache2/crawlers.conf` in your site's `<VirtualHost>` block."
export.apache.step.3: "Check with `apachectl configtest`, then reload Apache."
export.apache.step.4: "On shared hosting, take the rules for `.htaccess` instead. The rules in this file can break every page there."
export.caddy.step.1: "Save the file as `/etc/caddy/crawlers.caddy`. It does not replace your own `Caddyfile`."
export.caddy.step.2: "Put `import /etc/caddy/crawlers.caddy` at the top of your site's block, above any `handle`."
export.caddy.step.3: "Check with `caddy validate --config /etc/caddy/Caddyfile`, then reload Caddy."
export.haproxy.step.1: "Paste the rules into your site's `frontend` section, above its other `http-request` lines. The section needs `mode http`."
export.haproxy.step.2: "Check with `haproxy -c -f /etc/haproxy/haproxy.cfg`, then reload HAProxy."
export.htaccess.step.1: "Keep a copy of the `.htaccess` file in your site's top folder, if there is one."
export.htaccess.step.2: "Paste the rules at the top of that file. They need Apache 2.4, and only `AllowOverride FileInfo`."
export.htaccess.step.3: "Open your site to see that it still works. Then request it with `curl -I -A NAME`, where NAME is a refused crawler. The answer must be 403."
export.cloudflare.step.1: "In your domain's security settings at Cloudflare, create a custom rule for each expression in the file."
export.cloudflare.step.2: "Paste the expression into the expression editor, without the lines that start with `#`. Choose the action Block, and deploy the rule."
export.cloudflare.step.3: "Watch the security events for a few days. The rules also match a longer name that contains a chosen name, unless the catalogue knows the longer name."
export.javascript.step.1: "Save the file as `crawlers.js` in your project's top folder. With Next.js, put it and `proxy.js` beside the `app` folder, which may be in `src`. Anywhere else, they block nothing."
export.javascript.step.2: "Call `refuse(request)` before your own code, and return its response if it gives one. The file's comment has the lines for Cloudflare Workers, Netlify, Vercel and Next.js."
export.json.step.1: "In your own program, refuse a request whose User-Agent header matches one of the `patterns`. They are in RE2's syntax."
export.json.step.2: "Always serve `/robots.txt`, so that a crawler can read what else you refuse."

# The lookup on the index
lookup.all:
  one: "{all} name."
  other: "{all} names."
lookup.some:
  one: "{some} of {all} name."
  other: "{some} of {all} names."
lookup.further:
  one: "For {count} of them, listed last, this is not the main purpose."
  other: "For {count} of them, listed last, this is not the main purpose."
lookup.also: "(also {purpose})"
lookup.main-only: Only as the main purpose
lookup.nothing: Nothing in the catalogue matches that.
lookup.hidden: The filters hide every match.
lookup.unknown-filter: "The address asks for “{filter}”, which is not a choice here, so it is not applied."
lookup.claim: "This claims to be {token}."
lookup.reported: "{token} is meant only for robots.txt, although requests that bear it have been reported."
lookup.forged: "{token} is only a name in robots.txt and is never really sent, so a request that bears it is forged."
lookup.read: "Only this user agent was searched for: {agent}"
lookup.no-user-agent: That looks like part of a log, but no user agent was found in it. Paste a whole line, or the user agent alone.
lookup.reading: Reading that as a user agent…
lookup.no-core: Reading a user agent or a log line takes WebAssembly, which did not start here. Search by name instead.
lookup.too-long: That is too long for one line of a log. Paste one line, or the user agent alone.

# The checker and the builder: what both say
tool.loading: Loading the catalogue…
tool.failed: The catalogue did not load. Reload the page to try again.
tool.no-scripts: This page's scripts have not loaded. Reload the page to try again.
tool.no-core: This tool did not start.
tool.no-core.instead: "It needs WebAssembly, which may be switched off or may have failed to load. The {downloads} work without it."
tool.no-core.link: ready-made files
tool.fault: This page has a fault, and has no answer for you.
tool.optional: optional
tool.logs.private: "Nothing is uploaded: your browser reads the files."
tool.logs.no-script: "This page needs JavaScript. The command below gives the same report."
tool.logs.files: "Your access logs"
tool.logs.files-hint: "Choose them, or drop them on this page. They may be packed as `.gz` or `.zst`."
tool.logs.where: "Where is my log?"
tool.logs.sample: "Try an invented sample"
tool.logs.sample-name: "an invented sample"
tool.logs.is-sample: "This report is of an invented sample. None of these requests was ever made."
tool.logs.robots: "Your robots.txt"
tool.logs.robots-hint: "With it, the report shows who disobeyed."
tool.logs.no-robots: "Remove it"
tool.logs.preset: "What would this block save?"
tool.logs.no-preset: "No block"
tool.logs.none-yet: "Now choose a log."
tool.logs.reading: "Reading…"
tool.logs.cancel: "Cancel"
tool.logs.cancelled: "Cancelled. There is no report."
tool.logs.done: "The report is ready."
tool.logs.save: "Save the report"
tool.logs.cannot-verify: "This page cannot verify addresses, so a crawler's name may be forged. The `catalogue` program can verify them. The flags that the report mentions are for that program:"
tool.logs.refused: "There is no report."
tool.logs.cannot-open: "{name} cannot be opened. If it is a folder, choose the files in it. If it has changed, choose it again."
tool.logs.no-rules: "It has no User-agent line, so it closes nothing. Remove it, or choose another."
tool.logs.no-user-agents: "It has no user agents, so it cannot say who came. Ask your host for a log in the `combined` format."
tool.logs.unreadable: "It cannot be read as UTF-8 text. If it is a zip or tar archive, unpack it first."
tool.logs.no-log: "It is not an access log in a known format. Line {line} is `{text}`."
tool.logs.empty: "There are no requests in what you chose."
tool.logs.instead.no-robots: "To see who disobeys, choose your robots.txt too."
tool.logs.instead.next.crawler: "{name} took {took}. Cost of blocking: {cost}. {reason}"
tool.logs.instead.doubt.list-not-asked: "{number} can be checked against the operators' lists, with `catalogue logs --verify`."
tool.logs.instead.doubt.dns-not-asked: "{number} can be checked by reverse DNS, with `catalogue logs --verify-dns`."
tool.logs.instead.unknown-intro: "These bots give a name that is not in the catalogue."
tool.logs.instead.colophon: "Made in your browser from {files}. Days are in UTC."
tool.start-only: Only the start is shown here. A download or a copy has all of it.
tool.more.batch:
  other: "Show {some} more of {count}"
tool.more.rest:
  other: "Show {count} more"
tool.more.text: Show the rest
tool.lines.batch:
  other: "Show {some} of {count} more lines"
tool.lines.rest:
  one: "Show {count} more line"
  other: "Show {count} more lines"
tool.cost.one: "Cost: {cost}"
tool.cost.highest:
  one: "{count} name. Highest cost: {cost}"
  other: "{count} names. Highest cost: {cost}"
tool.cost.if-blocked: "Cost of a full block: {cost}"
tool.diff.title: Old and new
tool.diff.added: "Added:"
tool.diff.removed: "Removed:"
tool.download.robots: Download robots.txt
tool.download.costly: Download, despite the high cost
tool.download.file: "Download {name}"
tool.download.done: Now publish it as /robots.txt on your site, under exactly that name.
tool.copy.button: Copy
tool.copy.done: Copied. Paste it over the whole of your old file.
tool.copy.not-utf-8: "Not copied: your file is not UTF-8, so copying would change it. Download it instead."
tool.copy.selected: The browser would not copy it. The file is selected, for you to copy.

# The visitor's file
tool.file.label: Your robots.txt
tool.file.hint: "Paste it or drop it here. It is at `/robots.txt` on your site. Nothing leaves your browser."
tool.file.choose: Choose a file
tool.file.clear: Clear
tool.file.chooser: Your robots.txt, as a file
tool.file.not-in-address: This file is too long for the page’s address. After a reload, or when you follow a link, you will have to give the file again.
tool.file.read:
  one: "Read {name}: {count} byte."
  other: "Read {name}: {count} bytes."
tool.file.long: The file is too long to edit here, and only its start is shown.
tool.file.not-utf-8: It is not UTF-8, so it cannot be edited here.
tool.file.one-at-a-time: Drop one file at a time.
tool.file.too-large: "{name} is over the limit of 10 MiB for a robots.txt."
tool.file.text-too-large: The text is over the limit of 10 MiB for a robots.txt.
tool.file.unreadable: "{name} cannot be read. Choose it again, or paste its text."
tool.file.address: "That is an address, and this page fetches nothing. Open the site’s `/robots.txt` in another tab, and paste its text."

# The checker
tool.checker.no-script: "The checker needs JavaScript, because it runs in your browser. This command gives the same answer: `catalogue robots check robots.txt`"
tool.checker.agents: Crawlers
tool.checker.agents-hint: "Names such as `GPTBot`, with commas between them. Leave it empty to see every crawler."
tool.checker.paths: Paths or URLs
tool.checker.paths-hint: "One on each line, such as `/blog/`."
tool.checker.matching: How names are matched
tool.checker.exact: Exactly
tool.checker.exact-hint: as by Google and RFC 9309
tool.checker.prefix: By prefix
tool.checker.prefix-hint: as by some libraries
tool.checker.to-builder: Change this file in the builder
tool.checker.findings: Findings
tool.checker.verdicts: Who is blocked
tool.checker.signals: Usage signals
tool.checker.source: The file
tool.checker.back: Back to the result
tool.checker.to-builder-empty: Open the builder, and give it this file again
tool.checker.start: Paste your robots.txt above to see whom it blocks.
tool.checker.start-for: "Paste your robots.txt above to see what it says to {names}."
tool.checker.refused: Nothing was checked.
tool.checker.not-robots: Crawlers cannot use this file, so there are no verdicts.
tool.checker.all:
  one: "{count} crawler: {tally}."
  other: "{count} crawlers: {tally}."
tool.checker.all-on-path:
  one: "{count} crawler on {path}: {tally}."
  other: "{count} crawlers on {path}: {tally}."
tool.checker.all-on-paths:
  one: "{count} crawler on {paths} paths: {tally}."
  other: "{count} crawlers on {paths} paths: {tally}."
tool.checker.several:
  other: "{count} verdicts: {tally}."
tool.checker.one: "{agent} is {verdict} on {path}."
tool.checker.one-by-line: "{agent} is {verdict} on {path}, by line {line}."
tool.checker.costly: "High cost: the site's pages are closed to these crawlers."
tool.checker.partly: "“Partly blocked” means that some paths are closed and the others open."
tool.checker.uncounted:
  one: "One further name is not counted: it is out of use, or not known to read robots.txt."
  other: "{count} further names are not counted: they are out of use, or not known to read robots.txt."
tool.checker.by-prefix: Names are matched by prefix, which is not how Google reads them.

# The checker's verdicts
tool.state.blocked.label: Blocked
tool.state.blocked.inline: blocked
tool.state.blocked.count:
  other: "{count} blocked"
tool.state.closed.label: Blocked, but for a few files
tool.state.closed.count:
  other: "{count} all but blocked"
tool.state.unheeded.label: Only asked to stay away
tool.state.unheeded.inline: only asked to stay away
tool.state.unheeded.count:
  other: "{count} only asked"
tool.state.partly-blocked.label: Partly blocked
tool.state.partly-blocked.count:
  other: "{count} partly blocked"
tool.state.allowed.label: Allowed
tool.state.allowed.inline: allowed
tool.state.allowed.count:
  other: "{count} allowed"
tool.verdicts.order: "By main purpose, with blocks first. Select a line number to see it in the file."
tool.verdicts.crawler: Crawler
tool.verdicts.path: Path
tool.verdicts.verdict: Verdict
tool.verdicts.subject: "{agent} on {path}"
tool.verdicts.read-as: "read as `{path}`"
tool.verdicts.in-group: "{reason} in group `{group}`"
tool.verdicts.facts: "{operator}; {purposes}. Cost of blocking the whole site: {cost}."
tool.verdicts.any: Any crawler that the file does not name.
tool.verdicts.uncatalogued: Not in the catalogue, so it is taken as you typed it.
tool.verdicts.planned: still a plan
tool.verdicts.ignores: ignores robots.txt
tool.verdicts.nameless: has no name in robots.txt
tool.verdicts.user-agent-only: not known to read robots.txt
tool.verdicts.obeys-partly: obeys only partly
tool.reason.line: "line {line}"
tool.reason.no-rule: no rule
tool.reason.no-group: no group
tool.reason.for: ", for {subject}"
tool.source.line: "{subject} follows the group for {group}, marked with a bar. Line {line} decides."
tool.source.no-rule: "{subject} follows the group for {group}, marked with a bar. No rule there decides, so it is allowed."
tool.source.no-group: "{subject} follows no group, so it is allowed."
tool.source.pointed: "Line {line} is marked, for {subject}."
tool.source.decides: decides
tool.source.in-group: "In the group:"
tool.source.marked: "Marked:"
tool.source.empty: The file is empty.

# The checker's findings, and fixing them
tool.findings.none: The checker found no fault in the file.
tool.findings.warnings:
  one: "The findings below have {count} warning."
  other: "The findings below have {count} warnings."
tool.findings.notes:
  one: "There is {count} note on the file."
  other: "There are {count} notes on the file."
tool.findings.warning: Warning
tool.findings.note: Note
tool.findings.at: "{title} at {line}"
tool.mend.one: Fix this
tool.mend.subject: "({code}, line {line})"
tool.mend.all: Fix all that need no decision
tool.mend.title: The last fix
tool.mend.costly: "High cost: this fix shuts these crawlers out of your whole site."
tool.mend.refused: Nothing was fixed.
tool.mend.undo: Undo
tool.mend.undone: "Undone: the file is as you gave it."
tool.mend.not-published: Only the copy on this page has changed. Download or copy it, and publish it in place of the old file.

# The builder
tool.builder.no-script: "The builder needs JavaScript, because it runs in your browser. This command writes the same file: `catalogue robots write robots.txt --preset no-ai-training --in-place`. If you have no robots.txt yet, take a [ready-made one]({url})."
tool.builder.presets: What to block
tool.builder.no-preset: No preset
tool.builder.no-preset-hint: Only what you choose below.
tool.builder.finer: Block or allow a crawler, an operator or a purpose
tool.builder.finer-hint: A choice for one crawler wins over a choice for its operator or purpose. If two broad choices disagree, Allow wins.
tool.builder.purposes: By main purpose
tool.builder.choices: Your choices
tool.builder.to-checker: Open the new file in the checker
tool.builder.diff-hint: Added lines have a +, and removed lines a −.
tool.builder.written: The new file
tool.builder.written-hint: "Publish it as `/robots.txt`, in place of the old one."
tool.builder.the-new-file: the new file
tool.builder.token.label: One crawler
tool.builder.token.example: such as GPTBot
tool.builder.token.this: this token
tool.builder.operator.label: An operator’s crawlers
tool.builder.operator.example: such as OpenAI
tool.builder.operator.this: this operator
tool.builder.paths: Close only these paths
tool.builder.paths-hint: "One on each line, such as `/members/`. Leave it empty to block the whole site."
tool.builder.start: Choose what to block, and the new file appears here. If you have no robots.txt yet, leave the box empty.
tool.builder.refused: No file was written.
tool.builder.refused-choice: "No file was written, because of a choice:"
tool.builder.covers-none: Your choices cover no name in this catalogue.
tool.builder.blocks:
  one: "Your choices block {count} name."
  other: "Your choices block {count} names."
tool.builder.allows:
  one: "Your choices allow {count} name."
  other: "Your choices allow {count} names."
tool.builder.blocks-and-allows:
  one: "Your choices block {count} name and allow {allowed}."
  other: "Your choices block {count} names and allow {allowed}."
tool.builder.costly-chosen: "High cost: your choices shut these crawlers out of your whole site."
tool.builder.costly-inherited: "High cost: the file also shuts these out, although you did not choose them. To let one in, allow it above."
tool.builder.run-on: A group in your file has no rule of its own, so it shares the rules of the next group.
tool.builder.synced: "This file has a synced section. Your choice here replaces all of it."
tool.builder.end-group: Fix that
tool.builder.unadded: "No file yet: “{typed}” is typed above, but not added. Press Block or Allow beside it, or clear the box."
tool.builder.how-to-publish: "[Where the file goes]({url}), on a plain server, on WordPress or on a site builder."
tool.builder.from-nothing: The new file starts from nothing. If your site has a robots.txt, paste it above. Otherwise you will lose its rules when you publish the new file.
tool.builder.unchanged: Your file says this already, and is unchanged.
tool.builder.keeps-all: "The new file keeps all your lines and adds {added}."
tool.builder.keeps-some: "The new file keeps {same} of your lines, removes {removed} and adds {added}."
tool.builder.search-kept:
  one: It does not shut out the one name that is mainly for search or AI search.
  other: "Of the {count} names that are mainly for search or AI search, it shuts out none."
tool.builder.search-lost:
  one: It shuts out the one name that is mainly for search or AI search.
  other: "Of the {count} names that are mainly for search or AI search, it shuts out {lost}."
tool.builder.highest-cost: "Highest cost among your blocks: {cost}"
tool.builder.faults:
  one: "The checker has {count} warning about the new file."
  other: "The checker has {count} warnings about the new file."

# The builder's choices
tool.choice.block: Block
tool.choice.allow: Allow
tool.choice.no-change: No change
tool.choice.by-preset: Preset blocks
tool.choice.line: "{wish} {name}."
tool.choice.purpose: "the purpose “{name}”"
tool.choice.operator: "the crawlers of {name}"
tool.choice.preset: "Also the preset “{name}”."
tool.choice.paths: "Close only `{paths}`."
tool.choice.names:
  other: "{count} names."
tool.choice.outranked: Your other choices override this one.
tool.choice.remove: Remove
tool.choice.not-added: "Not added:"
tool.choice.no-name: type a name first
tool.choice.no-crawler: no crawler is called `{typed}`.
tool.choice.costly: blocking {names} has a high cost. If you mean that, press Block.
tool.choice.added-block: "Added to your choices: block {name}."
tool.choice.added-allow: "Added to your choices: allow {name}."

# The builder's server rules
tool.server.title: Refuse them at your server too
tool.server.why: robots.txt only asks a crawler to stay out. A server rule turns it away. Use both.
tool.server.menu: Your server or platform
tool.server.failed: The server rules did not load. Close this part and open it again.
tool.server.paths: Server rules refuse a crawler on the whole site, and you chose to close only some paths. Remove the paths to get the rules.
tool.server.copied: Copied.
tool.server.expression: Expression {number} of {all}

# The log report: figures and headings
audit.title: Crawlers in your logs
audit.summary: "{period}. Requests: {requests} ({size}), of which {crawlers} ({share}) name a catalogued crawler."
audit.total: "{period}. Requests: {requests} ({size})."
audit.class.crawler: "Catalogued crawler"
audit.class.own-site: "Your own site"
audit.class.unknown-bot: "Unknown bot"
audit.class.library: "HTTP library"
audit.class.no-user-agent: "No user agent"
audit.class.browser: "Browser, real or not"
audit.most-bytes: "Most bytes: {size}, by {name}."
audit.no-name: "(none)"
audit.took: "{requests} and {size} ({share})"
audit.took.requests:
  one: "{number} request ({share})"
  other: "{number} requests ({share})"
audit.next.crawler: "{name} took {took}. Cost of blocking: {cost}. {reason} To preview a block, add `--block {flag}`."
audit.next.costly: "{name} took {took}. Think twice before you block it. Cost of blocking: {cost}."
audit.next.other-sites: "{name} took {took}, and seems to call from other sites. A rule for its name would stop your own site's calls too."
audit.next.refused: "{name} took {took}. Your server refuses it already."
audit.next.bot: "{name} took {took}. It is not in the catalogue, so the cost of blocking it is unknown."
audit.next.top-path: "Its top path is `{path}`."
audit.next.from-inside: "It came only from private addresses. Unless they belong to your proxy, the bot is probably your own."
audit.next.no-rule: "No rule for this name is safe. A rate limit or a firewall rule can stop it."
audit.next.own: "{name} seems to be your own site calling itself: {took}. Do not block it."
audit.next.own-refused: "{name} seems to be your own site calling itself: {took}. Your server refused {refused}, so ask whoever runs the site whether that is meant."
audit.next.nameless: "Some traffic names no bot, so no user-agent rule can stop it. A rate limit, a firewall rule or your CDN's bot protection can. Take care: the figures below overlap, and may include people."
audit.next.path: "For `{path}`: {took}."
audit.next.login-path: "For `{path}`: {took}. That is a way to log in to WordPress, where bots guess passwords."
audit.next.refused-path: "For `{path}`: {took}. Your server refused them all."
audit.next.large-path: "For `{path}`: {took}. It is large, so you could shrink it or move it."
audit.next.facts: "{took}; {errors} errors; {pages} for pages and {assets} for assets"
audit.next.network.public: "From {name}: {facts}; top path `{path}` ({number})."
audit.next.network.cdn: "Through {name}, a CDN that you must not block: {facts}; top path `{path}` ({number}). To see who sent them, log X-Forwarded-For and add `--trusted-proxy {flag}`."
audit.next.network.proxy: "Through your proxy: {facts}; top path `{path}` ({number}). To see who sent them, log X-Forwarded-For."
audit.next.network.private: "From a private network, so from your own machines or your proxy: {facts}; top path `{path}` ({number}). Behind a proxy, log X-Forwarded-For and add `--trusted-proxy CIDR`."
audit.network.cdn: "{name} (a CDN)"
audit.network.proxy: "Your proxy"
audit.network.private: "A private network"
audit.nameless-intro: "These tables count browsers, HTTP libraries and requests with no user agent. A busy network may be an office or a mobile carrier. A CDN or a proxy only passes requests on."
audit.step.edit: "This adds the rules to `{file}`:"
audit.step.fetch: "This saves your robots.txt with the rules added, for you to upload:"
audit.step.start: "This starts a new robots.txt. If your site has one, give it with `--robots` first:"
audit.step.server: "This prints the rules to refuse such requests on {server}:"
audit.step.some-server: "This prints the rules to refuse such requests on {server}. For another server, such as Apache, add `--server apache` to `catalogue logs`."
audit.step.patterns: "There are no ready rules for {server}. This prints the patterns for a user-agent rule of your own:"
audit.step.none: "There is nothing to run."
audit.compare.too-few: "There are too few days to compare. The logs must cover {number} days before the date, and as many since."
audit.compare.under-a-week: "One of the two periods is under a week, so a weekend may explain a change."
audit.rest: "`--format html` shows everything."
audit.chart.own-too: "Both charts count your own site's calls too."
audit.to-builder: "Block it in the builder"
audit.statuses: "Statuses: {statuses}."
audit.period: "{first} to {last}"
audit.undated: No dates
audit.not-logged: size not logged
audit.decimal: "{whole}.{tenths}"
audit.percent: "{number}%"
audit.heading.advice: What a block would mean
audit.heading.classes: "Where the traffic went"
audit.heading.agents: "The busiest user agents"
audit.heading.overview: "What to do next"
audit.heading.nameless: "Requests that name no bot"
audit.heading.networks: "Top networks"
audit.heading.hosts: "By host"
audit.heading.comparison: "Before and since {date} (days: {before} and {since})"
audit.heading.days: By day
audit.heading.purposes: By purpose
audit.heading.crawlers: Who came
audit.heading.operators: What each operator takes and sends back
audit.heading.unknown: Unknown bots
audit.heading.libraries: HTTP libraries
audit.heading.details: Each crawler in detail
audit.heading.failed: Addresses that failed verification
audit.heading.closed: Closed paths that it asked for
audit.heading.paths: Top paths
audit.column.crawler: Crawler
audit.column.operator: Operator
audit.column.purpose: Purpose
audit.column.cost: Cost of blocking
audit.column.requests: Requests
audit.column.bytes: Bytes
audit.column.refused: "Refused"
audit.column.class: "Class"
audit.column.host: "Host"
audit.column.network: "Network"
audit.column.errors: "Errors"
audit.column.pages-assets: "Pages / assets"
audit.column.top-path: "Top path"
audit.column.daily: "Each day"
audit.column.requests-before: "Requests before"
audit.column.requests-since: "Since"
audit.column.refused-since: "Of them refused"
audit.column.bytes-before: "Bytes before"
audit.column.bytes-since: "Since"
audit.column.verified: Verified
audit.column.failed: Forged
audit.column.unchecked: Unchecked
audit.column.disobeyed: Disobeyed
audit.column.pages: Pages taken
audit.column.referred: Visits referred
audit.column.day: Day
audit.column.name: Name
audit.column.user-agent: User agent
audit.column.path: Path
audit.column.rule: Rule
audit.column.address: Address
audit.column.proof: Proof
audit.chart.days:
  one: Crawlers' requests on each day, at most {most}
  other: Crawlers' requests in each {count} days, at most {most}
audit.list.purposes: "By purpose: {names}."
audit.list.unknown: "Unknown bots: {names}."
audit.list.referred: "Visits referred: {names}."
audit.list.libraries: "HTTP libraries: {names}."
audit.more-crawlers: "And {number} more: `--format html` shows them all."
audit.more-details: And {number} more.
audit.more-rows: "And {number} more: `--format csv` lists them all."
audit.visits: "{period}. Days with a visit: {days}. Statuses: {statuses}."
audit.rule: "Line {line}: {rule}"
audit.operators-intro: Forged requests are left out. A dash means that no referrer is known for the operator.
audit.referred-caveat: Apps often send no referrer, so more visits may have been referred.
audit.unknown-intro: These bots give a name that is not in the catalogue. `--new-drafts` starts a record for each.
audit.libraries-intro: These user agents say only which library a program uses, not who runs the program.
audit.colophon: Made by `catalogue logs` from {files}. Days are in UTC.

# The log report: real or forged
audit.forged: "Someone forged {number} of the requests, in the name of {names}. They are not held against the operators."
audit.forged.from: Most came from {addresses}. Block these by address, not by name.
audit.forged.none-real: No request was verified. If those addresses are your own proxies, name them with `--trusted-proxy`.
audit.proof.not-listed: Not in the operator's list
audit.proof.wrong-host-name: Reverse DNS does not confirm it
audit.proof.never-sent: This name is never really sent
audit.missing-lists: These address lists could not be loaded. Try again, or give a copy with `--ranges TOKEN=FILE`.
audit.unchecked: "We cannot tell real from forged for {number} of {all} crawler requests."
audit.doubt.list-not-asked: "{number} can be checked against the operators' lists: add `--verify`."
audit.doubt.dns-not-asked: "{number} can be checked by reverse DNS: add `--verify-dns`."
audit.doubt.no-method: "{number} cannot be checked until you give a list of addresses with `--ranges TOKEN=FILE`."
audit.doubt.no-method-for: "We know no addresses or host names for {names}."
audit.doubt.run-by-anyone: "{number} came from software that anyone can run, so an address proves nothing."
audit.doubt.own-site: "{number} probably came from your own software or hosting. See whether the addresses are yours."
audit.doubt.no-address: "{number} had no IP address in the log. Log the address, or say where it is with `--log-format`."
audit.doubt.private: "{number} came from a private address. If it is your proxy's, log X-Forwarded-For and add `--trusted-proxy CIDR`."
audit.doubt.cdn: "{number} came through {cdn}. Log X-Forwarded-For and add `--trusted-proxy {flag}`."
audit.doubt.proxy: "{number} had only your proxy's address. Have the server log X-Forwarded-For."
audit.doubt.shortened: "{number} came from an address that ends in zeros, as in an anonymised log."
audit.doubt.list-missing: "{number} cannot be checked, because the operator's list is missing. Give a copy with `--ranges TOKEN=FILE`."
audit.doubt.list-partial: "{number} came from an unlisted address, but the list may be incomplete, as a web page can be. Give a full list with `--ranges TOKEN=FILE`."
audit.doubt.list-stale: "{number} came from an unlisted address, but the list was saved over {days} days earlier. Use `--verify` for today's list."
audit.doubt.old: "{number} came over {days} days before the list or DNS answer, and addresses change. Give a list from that time with `--ranges TOKEN=FILE`."
audit.doubt.undated: "{number} had no time in the log, so today's addresses may not apply."
audit.doubt.no-answer: "{number} got no DNS answer in time. Try again, with `--dns-server` or a longer `--dns-deadline`."
audit.doubt.no-forward-record: "{number} had the operator's host name, but that name has no address record to confirm it."

# The log report: robots.txt
audit.no-robots: To see who disobeys, add `--robots robots.txt`.
audit.obeyed: No catalogued crawler asked for a path that `{file}` closes to it.
audit.costly-refused: "Your server refuses {names}, which can cost you many visitors. Look at your firewall and your rules, unless you meant that or those requests were forged."
audit.robots-missing: 'Your server answered every request for `/robots.txt` ({number}) with "not found", so crawlers never saw any rules. The file belongs at the top of the site.'
audit.robots-unseen: "These crawlers got an error for `/robots.txt`, so they never saw its rules: {names}. Have the server give the file to everyone."
audit.disobeyed.refused: "{token}: {number}, such as `{path}` (line {line}, `{rule}`). Your server refuses it."
audit.disobeyed: "{number} of the crawlers' requests asked for a path that `{file}` closes. The file may have differed at the time."
audit.disobeyed.hosts: "The logs cover {hosts}, and each host has its own robots.txt: choose one with `--host`."
audit.disobeyed.example: "{token}: {number}, such as `{path}` (line {line}, `{rule}`)."
audit.disobeyed.unchecked: "{token}: {number}, such as `{path}` (line {line}, `{rule}`). Not all are verified."
audit.disobeyed.ignores: "{token}: {number}, such as `{path}` (line {line}, `{rule}`). It is on record as ignoring robots.txt."
audit.disobeyed.partly: "{token}: {number}, such as `{path}` (line {line}, `{rule}`). It is on record as following robots.txt only in some cases."
audit.disobeyed.no-token: "{token}: {number}, such as `{path}` (line {line}, `{rule}`). It is not known to read robots.txt."

# The log report: what a block would mean
audit.advice.all: "The crawlers that you chose to block made {number} of the requests ({size})."
audit.advice.works: "The block works: your server refuses {names}."
audit.advice.own-site: "Take care: your own site calls itself as {names}, and a server rule for that name would stop those calls."
audit.advice.written: "`{file}` has the rules already."
audit.advice.refused: "Your server already refused {number}, from {names}."
audit.advice.at-risk: "The block may cost you visits referred by {names}."
audit.advice.no-risk: "No referred visit in these logs should depend on the blocked crawlers."
audit.advice.robots-txt: "robots.txt would stop {number} ({size}): {names}."
audit.advice.server-rule: "It takes a server rule to stop {number} ({size}), because the sender forges its name or may ignore robots.txt: {names}."
audit.advice.unstated: "We do not know whether robots.txt would stop {number} ({size}), so add the server rule: {names}."
audit.advice.referred: "Visits that these operators referred: {number}, of which up to {at_risk} may depend on the blocked crawlers."
audit.advice.referred-safe: "Visits that these operators referred: {number}. None should depend on the blocked crawlers."
audit.advice.controls: "Blocking {names} saves no requests, because such a name exists only in robots.txt."
audit.advice.costly: "Take care: blocking {names} removes your site from a major source of visitors."
audit.advice.costly-if: "Take care: blocking {token} has a high cost if {condition}."
audit.advice.servers: "`catalogue export --help` names the other servers."

# The log report: what could not be read
audit.because: "{name}: {reason}"
audit.line: "{file}:{line}: `{text}`"
audit.unreadable: "{number} of {all} lines could not be read. Give your own pattern with `--log-format`."
audit.broken: These files could not be read to their end, so the figures are too low.
audit.twice: "Some requests seem to be counted twice. Give only one file of each pair:"
audit.twice.pair: "{file} has the same times, requests and bytes as {other}"
audit.skipped: These files were skipped.
audit.one-client: "Nearly every request is from {name}. If that is your CDN or proxy, it hides who came. Read the CDN's or proxy's logs instead."
audit.lacks.paths: The logs hold no paths, so disobedience, pages and referred visits cannot be counted.
audit.lacks.statuses: The logs hold no statuses, so pages and referred visits cannot be counted.
audit.lacks.referrers: The logs hold no referrers, so only visits with a `utm_source` count as referred.
audit.unfilterable: "The filter left out {number} of the requests, because the log gives no host or no time to filter by."
audit.cut: "These lists grew too long and lost their rare entries, so their counts may be too low: {lists}. The crawlers' totals are exact."
audit.cut.paths: top paths
audit.cut.closed_paths: closed paths
audit.cut.failed_addresses: forgers' addresses
audit.cut.unknown: unknown bots
audit.cut.agents: "user agents"
audit.cut.networks: "networks"
audit.cut.hosts: "hosts"
