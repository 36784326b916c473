mod folder;
mod opponent;
mod terminal;
