"""The documents as wrapped text, with scores, chains and global terms."""
