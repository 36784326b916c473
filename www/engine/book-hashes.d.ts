/** The SHA-256 of each game's book, in base64. The build defines it from the files in books/. */
declare const BOOK_HASHES: Partial<Record<Kind, string>>;
