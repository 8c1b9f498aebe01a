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
        "it reads or writes outside a vector, a string or an array from `new` or `malloc`",
    ),
    ("global-buffer-overflow", "it reads or writes outside a global array"),
    ("stack-buffer-", "it reads or writes outside a local array"),
    (
        "heap-use-after-free",
        "memory is used after it was freed, as by a reference to an item that was popped or moved",
    ),
    ("stack-use-after-", "a local variable is used after its end"),
    (
        "SEGV",
        "it uses memory that it may not, as by a null pointer or an index far outside its array",
    ),
    ("FPE", "a division is by zero, or overflows"),
];

/// Parts of the conditions that the C++ library checks, and what it means if one is false.
const CONDITIONS: [(&str, &str); 6] = [
    ("!empty()", "an empty container is used as if it had an item"),
    ("!this->empty()", "an empty container is used as if it had an item"),
    ("__n < this->size()", "an index is outside its container"),
    ("__pos <= size()", "an index is outside its string"),
    ("_M_is_engaged()", "an empty `optional` is read"),
    ("!= nullptr", "a null pointer is used"),
];

/// What went wrong inside a program, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The line of the user's file, as its number and its text.
    pub line: Option<(usize, String)>,
    /// What happened there.
    pub cause: FaultCause,
}

/// A kind of fault.
#[derive(Clone, Debug, PartialEq)]
pub enum FaultCause {
    /// The stack was full, of calls or of local variables.
    StackOverflow,
    /// What a sanitizer stopped, in words.
    Undefined(String),
}

impl Fault {
    /// The first fault that `errors` tell of, in the file of this `name` and `source`.
    pub(crate) fn read(errors: &str, name: &str, source: &str) -> Option<Self> {
        let cause = if OVERFLOW_SIGNS.iter().any(|sign| errors.contains(sign)) {
            FaultCause::StackOverflow
        } else {
            FaultCause::Undefined(errors.lines().find_map(undefined_behaviour)?)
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
        let known = CONDITIONS.iter().find(|(part, _)| condition.contains(part));
        let what = known.map_or("a check in the C++ library fails", |(_, meaning)| meaning);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_check_is_given_only_a_meaning_that_it_has() {
        for (condition, meaning) in [
            ("__n < this->size()", "an index is outside its container"),
            ("!this->empty()", "an empty container"),
            ("this->_M_is_engaged()", "an empty `optional`"),
            ("!(__hi < __lo)", "a check in the C++ library fails"),
        ] {
            let said = undefined_behaviour(&format!("x.h:1: f(): Assertion '{condition}' failed."));
            assert!(said.as_ref().unwrap().starts_with(meaning), "{said:?}");
        }
    }
}
