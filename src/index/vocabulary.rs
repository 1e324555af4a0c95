//! The facts that take one of a few words. Each word's doc comment is what the schema and a new record's comments say
//! of it. Readers' labels are in the words file.

use serde::{Deserialize, Serialize};

use crate::text::same_name;

macro_rules! vocabulary {
    ($type:ident, { $(#[doc = $meaning:literal] $variant:ident = $word:literal,)+ }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $type {
            $(#[doc = $meaning] #[serde(rename = $word)] $variant,)+
        }

        impl Vocabulary for $type {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            fn meaning(self) -> &'static str {
                match self {
                    $(Self::$variant => $meaning.trim_start(),)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }
    };
}
pub(crate) use vocabulary;

pub trait Vocabulary: Copy + 'static {
    const ALL: &[Self];

    /// As written in a record and in JSON.
    fn word(self) -> &'static str;

    /// A sentence for editors.
    fn meaning(self) -> &'static str;

    /// The value that was meant, in any case and with any punctuation.
    fn find(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| same_name(value.word(), typed))
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }
}

vocabulary!(Purpose, {
    /// Collecting content to train AI models.
    Training = "training",
    /// Handing content to an AI model while it writes an answer.
    Grounding = "grounding",
    /// Indexing pages so that AI answers can cite and link to them.
    AiSearch = "ai-search",
    /// Opening a page because a person asked an AI assistant about it.
    Assistant = "assistant",
    /// Carrying out a task on a site for a person.
    Agent = "agent",
    /// Indexing pages for a search engine.
    Search = "search",
    /// Checking pages for advertising.
    Ads = "ads",
    /// Mapping links and auditing sites for marketers.
    Seo = "seo",
    /// Drawing the card that appears when a link is shared.
    Preview = "preview",
    /// Keeping copies of the web.
    Archive = "archive",
    /// Collecting pages for study.
    Research = "research",
    /// Watching pages for mentions, changes or faults.
    Monitoring = "monitoring",
    /// Scanning for weaknesses, malware or abuse.
    Security = "security",
    /// Fetching feeds and podcasts for their subscribers.
    Feed = "feed",
    /// Making requests for a customer's own program or job.
    Automation = "automation",
    /// Confirming that a site or an address is what its owner says.
    Verification = "verification",
    /// Reading a page aloud, translating it or lightening it for a reader.
    Accessibility = "accessibility",
    /// Gathering data for a product other than search or AI.
    Data = "data",
    /// A job that fits no other purpose.
    Other = "other",
});

vocabulary!(Cost, {
    /// A block costs you no visitors, and no visibility to the public.
    None = "none",
    /// A block costs something minor, or something that only a few sites use.
    Low = "low",
    /// A block removes your site from a product that may send visitors, or stops a service that you use.
    Medium = "medium",
    /// A block removes your site from a major source of visitors, or breaks something that it needs.
    High = "high",
    /// The sources do not show what a block costs.
    Unknown = "unknown",
});

vocabulary!(Kind, {
    /// It fetches pages on its own schedule.
    Crawler = "crawler",
    /// It fetches a page when a person asks for it.
    Fetcher = "fetcher",
    /// It is only a name in robots.txt, and fetches nothing.
    Control = "control",
    /// It is a name that several crawlers answer to.
    Family = "family",
});

vocabulary!(Status, {
    /// It is in use.
    Active = "active",
    /// It is no longer in use.
    Retired = "retired",
    /// It may come into use, but does not work yet.
    Planned = "planned",
    /// Others report it, but its operator does not describe it.
    Undocumented = "undocumented",
});

vocabulary!(Obeys, {
    /// It follows robots.txt.
    Yes = "yes",
    /// It follows robots.txt only in some cases.
    Partly = "partly",
    /// It ignores robots.txt.
    No = "no",
    /// The sources do not say whether it follows robots.txt.
    Unstated = "unstated",
});

vocabulary!(Evidence, {
    /// It rests on its operator's own page.
    Operator = "operator",
    /// It rests on other people's reports.
    Reports = "reports",
});
