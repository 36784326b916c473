mod level;
mod mystery;
mod solitaire;
mod solution;
mod survey;
