mod released;
mod storage;
