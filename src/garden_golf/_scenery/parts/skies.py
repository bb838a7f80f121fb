"""What hangs in the sky, or falls from it. These are drawn about their centres."""

PARTS = {
    "sun": "halo dots 92 0 0; halo dots 70 0 0; sun dots 50 0 0",
    "moon": """
        halo dots 72 0 0; sun dots 50 0 0; moonshade dots 10 -16 14 18 -18
        moonshade dots 6 16 20""",
    "crescent": "sun blob 14 50 14 50 -44 44 -52 -30 -4 -58 40 -32 40 -32 -8 -30 -20 16",
    "cloud": "cloud line 44 -80 -14 80 -14; cloud dots 42 -12 8; cloud dots 30 42 0 -56 -4",
    "lightning": "glow poly 0 50 26 50 8 12 24 12 -18 -56 -4 -4 -20 -4",
    "rainbow": """
        rose curve 8 -100 -60 -84 50 84 50 100 -60; yellow curve 8 -92 -60 -77 42 77 42 92 -60
        mint curve 8 -84 -60 -70 34 70 34 84 -60; lilac curve 8 -76 -60 -63 26 63 26 76 -60""",
    "bird": "slate curve 14 -70 10 -30 40 0 -10; slate curve 14 70 10 30 40 0 -10",
    "star": "sun poly 0 60 14 14 60 0 14 -14 0 -60 -14 -14 -60 0 -14 14",
    "snowflake": "white dots 42 0 0",
    "raindrop": "water_light line 14 14 50 -14 -50",
    "petal": "bloom fan 60 -50 -36 50 36",
    "firefly": "halo dots 100 0 0; glow dots 36 0 0",
    "fog": "halo line 26 -130 0 90 0; halo line 20 -40 30 150 30",
}
