//! A line of text with its caret, selection and history. It knows nothing of keys or pixels.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

const MAX_UNDONE: usize = 100;

/// How far a caret goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Stride {
    Character,
    Word,
    Line,
}

#[derive(Clone, Default)]
struct State {
    text: String,
    /// The two ends of the selection, in bytes. Each lies between whole characters.
    anchor: usize,
    caret: usize,
}

pub struct Editor {
    state: State,
    undo_stack: Vec<State>,
    redo_stack: Vec<State>,
    /// A word is being typed, which is undone as one.
    typing: bool,
    /// In code points.
    pub most: usize,
}

impl Editor {
    /// All is selected, so that typing replaces it.
    pub fn new(text: &str, most: usize) -> Editor {
        let state = State { text: text.into(), anchor: 0, caret: text.len() };
        Editor { state, undo_stack: Vec::new(), redo_stack: Vec::new(), typing: false, most }
    }

    pub fn text(&self) -> &str {
        &self.state.text
    }

    pub fn caret(&self) -> usize {
        self.state.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.state.anchor.min(self.state.caret)..self.state.anchor.max(self.state.caret)
    }

    pub fn select(&mut self, bytes: Range<usize>) {
        self.go_to(bytes.start, false);
        self.go_to(bytes.end, true);
    }

    pub fn go_to(&mut self, byte: usize, selecting: bool) {
        let edge = self.edges().find(|edge| *edge >= byte);
        self.state.caret = edge.unwrap_or(self.text().len());
        if !selecting {
            self.state.anchor = self.state.caret;
        }
        self.typing = false;
    }

    pub fn go(&mut self, stride: Stride, forward: bool, selecting: bool) {
        let selection = self.selection();
        let lets_go = stride == Stride::Character && !selecting && !selection.is_empty();
        let end = if forward { selection.end } else { selection.start };
        self.go_to(if lets_go { end } else { self.reach(stride, forward) }, selecting);
    }

    /// Removes the selection if there is one.
    pub fn delete(&mut self, stride: Stride, forward: bool) {
        let selection = self.selection();
        let caret = self.caret();
        let far = self.reach(stride, forward);
        self.replace(
            if selection.is_empty() { caret.min(far)..caret.max(far) } else { selection },
            "",
            false,
        );
    }

    pub fn paste(&mut self, text: &str) {
        self.replace(self.selection(), text, false);
    }

    pub fn type_in(&mut self, text: &str) {
        self.replace(self.selection(), text, self.typing);
        self.typing = !text.ends_with(' ');
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.undo_stack.pop() {
            self.redo_stack.push(std::mem::replace(&mut self.state, state));
        }
        self.typing = false;
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.redo_stack.pop() {
            self.undo_stack.push(std::mem::replace(&mut self.state, state));
        }
    }

    /// The word that holds a byte, or else the character.
    pub fn word_at(&self, byte: usize) -> Range<usize> {
        let character = byte..byte + 1;
        self.words().find(|word| word.start <= byte && byte < word.end).unwrap_or(character)
    }

    fn replace(&mut self, bytes: Range<usize>, with: &str, joins_last: bool) {
        let kept = self.text().chars().count() - self.text()[bytes.clone()].chars().count();
        let mut length = kept;
        let fitting = with.graphemes(true).take_while(|character| {
            length += character.chars().count();
            length <= self.most
        });
        let with: String = fitting
            .map(|character| if character.contains(char::is_control) { " " } else { character })
            .collect();
        if bytes.is_empty() && with.is_empty() {
            return;
        }
        if !joins_last {
            self.undo_stack.push(self.state.clone());
            self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MAX_UNDONE));
        }
        self.redo_stack.clear();
        self.state.text.replace_range(bytes.clone(), &with);
        self.go_to(bytes.start + with.len(), false);
    }

    fn reach(&self, stride: Stride, forward: bool) -> usize {
        let stops: Vec<_> = match stride {
            Stride::Character => self.edges().collect(),
            Stride::Word => {
                self.words().map(|word| if forward { word.end } else { word.start }).collect()
            }
            Stride::Line => Vec::new(),
        };
        if forward {
            stops.into_iter().find(|stop| *stop > self.caret()).unwrap_or(self.text().len())
        } else {
            stops.into_iter().rfind(|stop| *stop < self.caret()).unwrap_or(0)
        }
    }

    fn edges(&self) -> impl Iterator<Item = usize> {
        self.text().grapheme_indices(true).map(|(byte, _)| byte)
    }

    /// Unicode's words, but parted at the dots and colons of an address too.
    fn words(&self) -> impl Iterator<Item = Range<usize>> {
        self.text().unicode_word_indices().flat_map(|(mut start, word)| {
            word.split(['.', ':']).map(move |part| {
                start += part.len() + 1;
                start - part.len() - 1..start - 1
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Stride::{Character, Line, Word};
    use super::*;

    fn at_end(text: &str) -> Editor {
        let mut editor = Editor::new(text, 20);
        editor.go(Line, true, false);
        editor
    }

    fn selected(editor: &Editor) -> &str {
        &editor.text()[editor.selection()]
    }

    #[test]
    fn typing_replaces_the_text_that_a_field_opens_with() {
        let mut editor = Editor::new("old.example", 20);
        ["new", ".example"].into_iter().for_each(|text| editor.type_in(text));
        assert_eq!(editor.text(), "new.example");
    }

    #[test]
    fn the_caret_moves_and_deletes_by_whole_characters() {
        let mut editor = at_end("e\u{301}🇧🇷कि👩‍🚀");
        editor.delete(Character, false);
        (0..2).for_each(|_| editor.go(Character, false, false));
        editor.delete(Character, true);
        assert_eq!(editor.text(), "e\u{301}कि");
        editor.go(Character, false, true);
        assert_eq!(selected(&editor), "e\u{301}");
        editor.go(Character, true, false);
        editor.type_in("-");
        assert_eq!(editor.text(), "e\u{301}-कि");
    }

    #[test]
    fn words_are_jumped_selected_and_deleted_even_in_an_address() {
        let mut editor = at_end("don't  zoë.org:47");
        editor.delete(Word, false);
        (0..2).for_each(|_| editor.go(Word, false, true));
        assert_eq!(selected(&editor), "zoë.org:");
        editor.go(Line, false, false);
        editor.delete(Word, true);
        assert_eq!(editor.text(), "  zoë.org:");
        editor.select(editor.word_at(3));
        assert_eq!(selected(&editor), "zoë");
    }

    #[test]
    fn a_paste_stays_on_one_line_and_is_cut_between_characters() {
        let mut editor = at_end("fourteen chars");
        editor.paste("\r\na\u{1b}👩‍🚀");
        assert_eq!(editor.text(), "fourteen chars a ");
    }

    #[test]
    fn undo_takes_back_a_word_or_a_deletion_at_a_time_and_redo_restores_it() {
        let mut editor = at_end("");
        "bomb now".chars().for_each(|letter| editor.type_in(&letter.to_string()));
        editor.delete(Line, false);
        for before in ["bomb now", "bomb ", "", ""] {
            editor.undo();
            assert_eq!(editor.text(), before);
        }
        editor.redo();
        editor.type_in("!");
        editor.redo();
        assert_eq!(editor.text(), "bomb !");
    }
}
