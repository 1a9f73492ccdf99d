//! Both games in a terminal.

fn main() {}
