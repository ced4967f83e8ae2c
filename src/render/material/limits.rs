//! Refuses a shader that would make a compiler recurse until its stack ran out.

use crate::render::source::tokens;

const MOST_BYTES: usize = 1 << 17;
/// Operators and brackets in one expression, and `else`s in one function.
const MOST_DEPTH: usize = 200;
const MOST_DECLARATIONS: usize = 1000;

/// The line on which a shader without comments passes a limit, and which that is.
pub fn passed(text: &str) -> Option<(usize, String)> {
    if text.len() > MOST_BYTES {
        return Some((1, format!("it has {} bytes, but a shader can have at most {MOST_BYTES}", text.len())));
    }
    let (mut line, mut declarations, mut branches) = (1, 0, 0);
    for token in tokens(text) {
        line += usize::from(token == "\n");
        declarations += usize::from(matches!(token, "fn" | "const" | "struct" | "alias" | "override"));
        branches = if token == "fn" { 0 } else { branches + usize::from(token == "else") };
        if declarations > MOST_DECLARATIONS {
            return Some((
                line,
                format!("a shader can have at most {MOST_DECLARATIONS} functions, constants and types"),
            ));
        } else if branches > MOST_DEPTH {
            return Some((line, format!("a function can have at most {MOST_DEPTH} `else`s: use `switch`")));
        }
    }
    too_deep(text)
        .map(|line| (line, format!("an expression can be at most {MOST_DEPTH} operators deep: split this one")))
}

/// The line on which an expression gets too deep, if one does.
fn too_deep(text: &str) -> Option<usize> {
    // For each open bracket: the operators since its last comma, and the deepest that anything in it has been.
    let mut open = vec![(0, 0)];
    let faulty = text.lines().position(|line| {
        let mut letters = line.chars().peekable();
        while let Some(letter) = letters.next() {
            let last = open.len() - 1;
            match letter {
                ';' | '{' | '}' => open = vec![(0, 0)],
                ',' => open[last] = (0, open[last].1.max(open[last].0)),
                '(' | '[' => open.push((0, 0)),
                ')' | ']' if last > 0 => {
                    let (operators, inner) = open.remove(last);
                    open[last - 1] =
                        (open[last - 1].0 + usize::from(letter == ']'), open[last - 1].1.max(operators + inner + 1));
                }
                '.' if letters.peek().is_some_and(|next| next.is_alphabetic()) => open[last].0 += 1,
                _ => open[last].0 += usize::from("+-*/%&|^!~<>".contains(letter)),
            }
            if open.len() + open[open.len() - 1].0 + open[open.len() - 1].1 > MOST_DEPTH {
                return true;
            }
        }
        false
    });
    faulty.map(|index| index + 1)
}
