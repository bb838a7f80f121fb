# What is not about cards.
