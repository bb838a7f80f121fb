# Play that cannot see the stock's order.
