mod library;
mod opponents;
mod plans;
mod puzzles;
mod reasons;
mod solvers;
