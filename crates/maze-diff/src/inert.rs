//! Someone else's text, made so that it can't steer a terminal or pass for ours.

/// Whether `mark` shows as itself: it is no control, and neither hides nor reorders other text.
pub fn is_inert(mark: char) -> bool {
    if mark.is_ascii() {
        return !mark.is_ascii_control();
    }
    // After another character, `escape_debug` leaves accents alone.
    mark == '\u{a0}' || format!(" {mark}").escape_debug().count() == 2
}

/// The text on one line, with whatever is not [inert](is_inert) spelled out.
pub fn inert_line(text: &str) -> String {
    let spell = |mark| if is_inert(mark) { mark.into() } else { mark.escape_default().to_string() };
    text.chars().map(spell).collect()
}

/// The same for each line of the text.
pub fn inert(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(inert_line)).join("\n")
}

/// A path as one word of a command that is printed to be pasted into a shell.
pub fn shell_word(path: &std::path::Path) -> String {
    inert_line(&shlex::try_quote(&path.to_string_lossy()).expect("a path has no NUL"))
}
