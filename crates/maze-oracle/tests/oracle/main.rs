//! The references and the route checkers.

mod key_to_key;
mod routes;
