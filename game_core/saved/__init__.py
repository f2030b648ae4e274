"""What a browser keeps between visits: the table of its records, and the file that holds them all."""
