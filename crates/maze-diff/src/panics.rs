//! A panic as a value.

use super::inert::inert_line;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Runs `work`, and turns a panic into its message. The usual hook is kept out of it: libFuzzer's
/// would abort before the maze was printed.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local! {
        static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
        static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if IS_CATCHING.get() {
                MESSAGE.set(inert_line(&panic.to_string().replace('\n', " ")));
            } else {
                usual(panic);
            }
        }));
    });
    MESSAGE.take();
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|payload| {
        // The hook of this thread doesn't see a panic that another has passed on.
        let words = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref().copied());
        let message = Some(MESSAGE.take()).filter(|message| !message.is_empty());
        message.unwrap_or_else(|| {
            format!("panicked: {}", inert_line(words.unwrap_or("with no words")))
        })
    })
}
