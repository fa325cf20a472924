//! What a guest's handles stand for.

use termhost_types::{
    Commands, Delivery, Error, Input, Lines, News, Open, Page, Report, Screen, Wait,
};

use crate::reach::web::Request;

/// A value that the host keeps for a guest, and how much of the guest's memory it counts as.
pub struct Held<T> {
    pub(crate) value: T,
    pub(crate) bytes: usize,
}

pub type Options<T> = Held<Result<T, Error>>;
pub type OpenOptions = Options<Open>;
pub type InputOptions = Options<Input>;
pub type WaitOptions = Options<Wait>;
pub type PageOptions = Options<Page>;
pub type HeldRequest = Held<Request>;
pub type HeldReport = Held<Report<Content>>;

/// What a call got from a terminal.
pub enum Content {
    Nothing,
    Output(News),
    History(Lines),
    Commands(Commands),
    Screen(Screen),
    Signal(Delivery),
    /// Whether the person handed back.
    Handover(bool),
}
