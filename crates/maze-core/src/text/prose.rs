//! Tells people's words from cells. Keys and doors are letters, so nothing else can tell the title
//! `Example` from a row.

/// What people call a maze, its answer, or one of several.
const LABELS: &str = "actual ans answer bar bfs case correct data dfs easy end eof ex example expect \
    expected foo got grid hard impossible in input key level map maze my no none note ok one out \
    output part puzzle result return sample solution stdin stdout test text three title tle two txt \
    vault want wrong yes";

/// No label, nor any word that is worth a doubt, is longer.
const LONGEST: usize = 32;

/// Whether `text` is one of the usual labels, perhaps in the plural or with a number.
pub fn is_label(text: &[u8]) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let digits = text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let word = &text[..text.len() - digits];
    let singular = word.strip_suffix(b"s").filter(|stem| stem.len() > 2).unwrap_or(word);
    let is_listed =
        |word: &[u8]| LABELS.split(' ').any(|label| label.as_bytes().eq_ignore_ascii_case(word));
    is_cased_as_a_word(word) && (is_listed(word) || is_listed(singular))
}

/// Whether `text` is a label, a word that could be said aloud, or several in `camelCase`.
pub fn is_word(text: &[u8]) -> bool {
    let mut humps = text.chunk_by(|a, b| !(a.is_ascii_lowercase() && b.is_ascii_uppercase()));
    (1..=LONGEST).contains(&text.len()) && humps.all(|hump| is_label(hump) || can_be_said(hump))
}

/// Whether `text` is a word with the marks that prose gives it: `#title`, `input.txt`, `Done.`
pub fn is_prose(text: &[u8]) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let hashes = text.iter().take_while(|&&mark| mark == b'#').count();
    let text = &text[hashes..];
    let text = text.strip_suffix(b"...").or(text.strip_suffix(b".")).unwrap_or(text);
    text.split(|&mark| mark == b'.').all(is_word)
}

/// Whether most letters follow the one before in the alphabet, as in `abc` or `fedc`.
pub fn is_alphabetical(letters: &[u8]) -> bool {
    let steps = letters.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) == 1).count();
    letters.len() > 2 && 2 * steps >= letters.len()
}

/// The judges' mazes have only the letters up to `f`, so `face` is no word here.
pub fn has_a_late_letter(text: &[u8]) -> bool {
    text.iter().any(|letter| matches!(letter, b'g'..=b'z' | b'G'..=b'Z'))
}

fn is_cased_as_a_word(word: &[u8]) -> bool {
    let [first, rest @ ..] = word else { return false };
    let is_in_capitals = word.iter().all(u8::is_ascii_uppercase);
    is_in_capitals || first.is_ascii_alphabetic() && rest.iter().all(u8::is_ascii_lowercase)
}

fn can_be_said(word: &[u8]) -> bool {
    let is_vowel = |letter: &u8| b"aeiouy".contains(&letter.to_ascii_lowercase());
    let mut sounds = word.chunk_by(|a, b| is_vowel(a) == is_vowel(b));
    word.len() > 2
        && is_cased_as_a_word(word)
        && word.iter().any(is_vowel)
        && sounds.all(|sound| sound.len() <= 3)
        && !word.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
        && has_a_late_letter(word)
        && !is_alphabetical(word)
}
