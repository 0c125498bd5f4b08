//! Why a request is turned down. `api::problem` gives each its HTTP status.

use std::fmt::Display;

use halma_api::Fault;
use halma_pages::Catalogue;
use serde::Serialize;
use serde_json::json;

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// A variant's name is a problem's `code`, so it must stay. The catalogue has its sentence, under
/// `refusal-CODE`, and its fields are that sentence's variables.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    // The request itself.
    CrossSite,
    NoSuchRoute,
    WrongMethod,
    NotASocket,
    BodyTooLarge,
    BodyBrokeOff,
    NotJson {
        why: String,
    },
    NotAnObject,
    BadBody {
        why: String,
    },
    BadField {
        field: String,
        why: String,
    },
    BadRequest {
        why: String,
    },

    // People and chat.
    NoSession,
    WrongLogin,
    WrongPassword,
    Banned,
    AlreadyRegistered,
    NameTaken,
    GuestHasNoPassword,
    NoSuchPlayer,
    AccountName,
    NameInvisible,
    NameLookAlike {
        name: String,
    },
    NoSuchLanguage {
        languages: Vec<&'static str>,
    },
    PasswordLength,
    MessageTooLong,
    MessageEmpty,
    MessageNotPlain,

    // The club.
    Blocked,
    YouHaveBlocked,
    RegistrationClosed,
    InvitationNeeded,
    BadInvitation,
    AddressBarred,
    MembersOnly,
    AdminsOnly,
    IsAdmin,
    HolidayNeedsAccount,
    HolidayTooShort,
    HolidayTooLong {
        left: i64,
    },
    AlreadyOnHoliday,
    HolidayAllowance,
    Yourself,
    NobodyInSeat,
    NoSuchLine,
    NoSuchReport,
    ReasonNeeded,
    WhomFields,
    BanFields,
    TextTooLong {
        most: usize,
    },
    TextNotPlain,
    InvitationUses {
        most: i64,
    },
    TooManyInvitations {
        most: i64,
    },
    TooManyChallenges {
        most: usize,
    },
    TooManyBlocks {
        most: i64,
    },
    TooManyReports {
        most: i64,
    },

    // Mail and push.
    NoMail,
    GuestHasNoAddress,
    MailAddress,
    LinkVoid,
    UnknownPushService,
    PushEndpointTooLong,
    PushKeys,

    // Games.
    NoSuchGame,
    AccountNeeded,
    NoSuchInvitee {
        name: String,
    },
    OwnChallenge,
    NameOfAccount {
        name: String,
    },
    IdempotencyKey,

    // Study.
    GameInPlay,
    NoSuchReview,
    ExplorerFields,
    NoSuchAnalysis,
    NotYourAnalysis,
    AnalysisChanged,
    AnalysisName {
        most: usize,
    },
    AnalysisTooLarge {
        kilobytes: usize,
    },
    TooManyAnalyses {
        most: usize,
    },

    // Competitions.
    NoSuchCompetition,
    CompetitionNeedsAccount,
    CompetitionName,
    FormatFields,
    TooManyCompetitions,

    // Limits.
    TooOften {
        what: &'static str,
        seconds: u64,
    },
    TooManyGames,
    TooManySockets,
    ComputerTimeUsed {
        seconds: u64,
    },

    // The server's own state. A cause is for the log, not for the player.
    ComputerBusy,
    Stopping,
    Unhealthy,
    MetricsToken,
    Unavailable(#[serde(skip)] String),
    Broken(#[serde(skip)] String),

    #[serde(untagged)]
    Competition(halma_table::competition::Refusal),
    #[serde(untagged)]
    Table(halma_table::Refusal),
    #[serde(untagged)]
    Api(halma_api::Refusal),
}

impl From<halma_table::Refusal> for Refusal {
    fn from(refusal: halma_table::Refusal) -> Refusal {
        match refusal {
            halma_table::Refusal::Broken(cause) => Refusal::Broken(cause),
            refusal => Refusal::Table(refusal),
        }
    }
}

impl From<halma_api::Refusal> for Refusal {
    fn from(refusal: halma_api::Refusal) -> Refusal {
        match refusal {
            halma_api::Refusal::Table(refusal) => refusal.into(),
            refusal => Refusal::Api(refusal),
        }
    }
}

impl From<halma_table::competition::Refusal> for Refusal {
    fn from(refusal: halma_table::competition::Refusal) -> Refusal {
        Refusal::Competition(refusal)
    }
}

impl Refusal {
    /// Refuses unless `holds`.
    pub fn unless(self, holds: bool) -> Result<()> {
        if holds { Ok(()) } else { Err(self) }
    }

    /// The database cannot be used.
    pub fn unavailable(cause: impl Display) -> Refusal {
        Refusal::Unavailable(cause.to_string())
    }

    /// A fault of the server's own, such as a stored game that cannot be read.
    pub fn broken(cause: impl Display) -> Refusal {
        Refusal::Broken(cause.to_string())
    }

    /// What lies behind it, if it is the server's fault.
    pub fn cause(&self) -> Option<&str> {
        if let Refusal::Unavailable(cause) | Refusal::Broken(cause) = self {
            Some(cause)
        } else {
            None
        }
    }

    /// Logs it, if it is the server's fault.
    pub fn log(&self) {
        if let Some(error) = self.cause() {
            tracing::error!(code = self.code(), error, "failed");
        }
    }

    pub fn code(&self) -> String {
        json!(self)["code"].as_str().unwrap_or_default().into()
    }

    pub fn words(&self, catalogue: &Catalogue) -> String {
        match self {
            Refusal::Table(refusal) => refusal.words(catalogue),
            Refusal::Api(refusal) => refusal.words(catalogue),
            _ => catalogue.say_coded("refusal", self),
        }
    }
}

/// For the host: the cause of a fault, or else the English sentence.
impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.cause().map_or_else(|| self.words(Catalogue::english()), String::from))
    }
}

impl std::error::Error for Refusal {}
