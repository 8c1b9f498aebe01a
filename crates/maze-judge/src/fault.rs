//! Reads what a sanitizer or a runtime says of a fault.

/// How the runtimes say that the stack is full.
const OVERFLOW_SIGNS: [&str; 6] = [
    "AddressSanitizer: stack-overflow",
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
    "goroutine stack exceeds",
];

/// The address sanitizer's names for faults, and what they mean.
const MEANINGS: [(&str, &str); 7] = [
    (
        "heap-buffer-overflow",
        "an index is outside a vector, a string or an array from `new` or `malloc`",
    ),
    ("global-buffer-overflow", "an index is outside a global array"),
    ("stack-buffer-", "an index is outside a local array"),
    (
        "heap-use-after-free",
        "memory is used after it was freed, as by a reference to an item that was popped or moved",
    ),
    ("stack-use-after-", "a local variable is used after its end"),
    ("SEGV", "a null or wild pointer is used, or an index is far outside its array"),
    ("FPE", "a number is divided by zero"),
];

/// What went wrong inside a program, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The line of the user's file, as its number and its text.
    pub line: Option<(usize, String)>,
    /// What happened there.
    pub cause: Cause,
}

/// A kind of fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// Calls were nested until the stack was full.
    StackOverflow,
    /// What a sanitizer stopped, in words.
    Undefined(String),
}

impl Fault {
    /// The first fault that `errors` tell of, in the file of this `name` and `source`.
    pub(crate) fn read(errors: &str, name: &str, source: &str) -> Option<Self> {
        let cause = if OVERFLOW_SIGNS.iter().any(|sign| errors.contains(sign)) {
            Cause::StackOverflow
        } else {
            Cause::Undefined(errors.lines().find_map(undefined_behaviour)?)
        };
        let mut numbers = errors.lines().filter_map(|line| line_number(line, name));
        // Python lists the outermost call first.
        let number = if errors.contains("most recent call last") {
            numbers.next_back()
        } else {
            numbers.next()
        };
        let text = |number: usize| source.lines().nth(number.checked_sub(1)?);
        let line = number.and_then(|number| Some((number, text(number)?.trim().into())));
        Some(Self { line, cause })
    }
}

fn undefined_behaviour(line: &str) -> Option<String> {
    if let Some((_, what)) =
        line.split_once(": runtime error: ").filter(|(place, _)| place.contains(':'))
    {
        return Some(what.into());
    }
    if let Some((_, condition)) = line.split_once("Assertion '") {
        let condition = condition.split('\'').next()?;
        let what = if condition.contains("empty()") {
            "an empty container is read"
        } else {
            "an index is outside its container"
        };
        return Some(format!("{what} (`{condition}` is false)"));
    }
    let name = line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next()?;
    match MEANINGS.iter().find(|(start, _)| name.starts_with(start)) {
        Some((_, meaning)) => Some(format!("{meaning} ({name})")),
        // An abort has its own message, which says more.
        None => (name != "ABRT").then(|| name.into()),
    }
}

/// As in `main.cpp:12:5`, or `File "main.py", line 12`.
fn line_number(line: &str, name: &str) -> Option<usize> {
    let (_, rest) = line.split_once(name)?;
    let digits = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
    digits.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()
}
