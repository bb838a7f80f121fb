"""What is not about cards: errors, argument checks, files and the platform."""
