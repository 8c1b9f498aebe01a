//! The library, as its users call it.

mod library;
mod limits;
mod reading;
