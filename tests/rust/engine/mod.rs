mod opponents;
mod puzzles;
mod reasons;
mod solvers;
