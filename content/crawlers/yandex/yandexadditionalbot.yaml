token: YandexAdditionalBot
operator: Yandex
kind: control
purpose:
  - grounding
  - ai-search
products: [Alice, Yandex AI]
blocking_cost: medium
summary: >-
  It is a second name for [YandexAdditional](/crawlers/yandexadditional/), and likewise decides whether
  Yandex's AI answers may use your pages.
blocking: >-
  Yandex's AI answers stop drawing on your pages and linking to them. [YandexBot](/crawlers/yandexbot/) still
  crawls them for the ordinary results.
search_effect: Ordinary results stay. Your pages leave the AI answers.
obeys_robots: yes
ignores_star: true
fetched_by: YandexBot
seen_in_logs: true
statements:
  - says: Disallowing either name withholds content from Search with Alice.
    source: alice
  - says: The answers are made from indexed pages. Allow 2 to 14 days for a new rule to work.
    source: ai
  - says: A directory says that it causes no crawling or indexing, and that rules for `*` do not apply to it.
    source: robotsense-yandexadditionalbot
caveats:
  - >-
    Only one directory says that it fetches nothing and that it ignores `*`. Yandex's pages on AI
    answers were read, but its entry in Yandex's list of robots was not available.
  - >-
    Matomo records a user agent for it: `Mozilla/5.0 (compatible; YandexAdditionalBot/1.0;
    +http://yandex.com/bots)`. Such a request may be real.
  - It is not known whether a `Yandex` group covers it.
  - >-
    Do not count on it as a training opt-out. Some directories describe it that way, but Yandex's pages
    mention only answers.
  - Only undated copies of Yandex's pages were available.
sources:
  - alice
  - ai
  - robotsense-yandexadditionalbot
  - matomo
  - ai-robots-txt
checked: 2026-08-22
