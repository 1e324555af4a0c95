//! The shapes that several pages' models share.

pub mod amendment;
pub mod changes;
pub mod date;
pub mod example;
mod reading;
pub mod rows;
pub mod shapes;
pub mod sources;
