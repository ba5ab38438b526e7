//! The page for an author's own assembly.

use crate::author::Author;

#[test]
fn a_hooks_error_is_shown_until_it_is_put_right() {
    let mut author = Author::on_blank("Hooks");
    author.fill("Tick hook", "lda sheild");
    author.wait_for_preview();
    author.settle();
    assert!(author.sees("the tick hook, line 1: sheild is not defined"));

    author.fill("Tick hook", "lda shield");
    author.wait_for_preview();
    author.settle();
    assert!(!author.sees("not defined"));
    assert_eq!(author.game().hooks.tick, "lda shield\n");
}
