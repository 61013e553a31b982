"""What a document says of its own references and global terms."""
