"""Flowers, vegetables and other low planting."""

PARTS = {
    "flower": """
        leaf_dark line 7 0 0 0 65; leaf fan 18 0 2 -32 40 32 36
        bloom ring 27 0 70 32 5; yellow dots 9 0 70""",
    "buttercup": """
        leaf_dark curve 4 0 0 -6 40 0 72; leaf_dark curve 4 0 8 26 20 30 46
        leaf_dark curve 4 0 4 -24 14 -30 36; leaf fan 12 0 0 -30 14 30 14 12 36
        gold dots 11 -10 78 10 78 0 72; yellow dots 10 0 84; amber dots 4 0 80
        gold dots 8 23 50 37 50 30 45 -37 40 -23 40 -30 35; yellow dots 7 30 54 -30 44""",
    "tulip": """
        leaf_dark line 5 0 0 0 72; leaf fan 12 0 0 -21 54 21 46
        bloom blob -17 100 -17 100 -21 62 21 62 17 100 17 100 8 87 8 87 0 102 0 102 -8 87 -8 87
        cream curve 2 -11 86 -11 76 -6 72""",
    "spire": """
        leaf_dark line 5 0 0 0 60; leaf fan 14 0 0 -22 34 22 38
        bloom dots 10 -6 44 7 50 -5 60; bloom dots 8 5 68 -3 77; bloom dots 6 2 86 0 94
        cream dots 2.5 -7 44 8 51 -5 61 5 69""",
    "rose_head": "bloom ring 54 0 0 52 5; crimson curve 7 -22 -8 -16 26 26 16 16 -22 -8 -8 2 6",
    "rosebush": """
        leaf_dark dots 32 -28 28 28 28 0 54; leaf dots 19 -32 36 -4 64 26 38
        bloom dots 12 -36 34 -8 68 26 52 4 28 42 22; cream dots 3 -38 36 -10 70 24 54 2 30""",
    "geranium": """
        leaf_dark dots 19 -18 54 18 54 0 62; bloom dots 15 -22 70 0 86 23 72
        pink dots 4 -25 74 -3 90 20 76; put pot 0 0 46""",
    "pot": "clay poly -32 0 32 0 44 80 -44 80; brick box -42 66 84 12; clay box -52 76 104 24",
    "pots": """
        put pot -30 0 44; put pot -30 16 44; put pot -30 32 44; put pot 26 0 50
        leaf_dark line 5 26 50 26 74; leaf_light fan 16 26 70 2 92 50 96""",
    "chives": """
        leaf fan 8 0 0 -34 60 -14 80 12 84 34 64; leaf_dark fan 7 0 0 -24 50 0 64 24 48
        bloom dots 13 -32 62 -12 84 14 80 34 60""",
    "herb": """
        sage fan 24 0 0 -52 44 -28 76 0 90 28 76 52 44; leaf fan 20 0 0 -30 44 0 58 30 44""",
    "lavender": """
        both sage curve 3 0 0 16 24 38 50; both sage curve 3 0 0 10 30 20 62; sage line 3 0 0 0 70
        sage fan 9 0 0 -40 22 -22 38 22 38 40 22
        both purple dots 7 33 44 39 52 44 61; both purple dots 7 18 56 21 66 24 76
        purple dots 7 0 66 0 76 0 86; both lilac dots 4.5 32 47 38 56 47 68 17 60 21 70 26 84
        lilac dots 4.5 -1 70 1 80 0 95""",
    "lavender_mound": "purple oval 0 20 80 60; lilac oval -8 46 56 34",
    "bluebell": """
        leaf fan 12 0 0 -34 50 26 40; leaf_dark curve 5 -4 0 -16 70 0 104 30 86
        put bell -20 44 26; put bell 4 62 28; put bell 30 60 30; put bell 10 34 24""",
    "bell": """
        water_dark blob -56 0 -56 0 -34 24 -40 100 40 100 34 24 56 0 56 0 0 12
        blue blob -44 8 -26 24 -34 96 26 96 18 24 10 12; lilac line 14 -14 40 -14 70""",
    "cabbage": """
        teal dots 32 -34 32 34 32; leaf_dark oval 0 22 44 22; mint dots 34 0 48
        teal curve 5 -26 62 6 52 10 18; teal curve 4 26 64 12 58 4 48""",
    "carrot": """
        leaf fan 18 0 40 -28 88 0 104 28 88; orange blob -20 48 20 48 14 10 0 -8 -14 10""",
    "beans": """
        both straw line 4 34 0 -8 100; straw line 4 0 0 0 100
        leaf_dark dots 10 -26 16 24 22 -16 44 14 50 0 24 -5 70
        leaf dots 8 -22 30 28 10 18 36 -10 58 6 66 -2 42 2 10
        red dots 4 -26 24 20 44 -12 52 6 74 4 30""",
    "berry": """
        red blob -52 84 52 84 44 36 0 -14 -44 36; leaf_dark fan 20 0 82 -42 74 42 74 0 58 4 106
        yellow dots 4 -24 54 24 54 0 44 -14 28 14 28 0 14""",
    "strawberry": """
        leaf_dark ring 34 0 52 44 3; leaf ring 24 -34 40 26 3; leaf ring 24 34 46 26 3
        put berry -26 0 48; put berry 26 4 42; white ring 12 4 80 15 5; gold dots 5 4 80""",
    "big_strawberry": """
        leaf_dark curve 4 -34 0 -48 70 -20 108 0 76; leaf_dark ring 22 -32 24 26 3
        leaf ring 20 36 18 24 3; put berry 2 4 80; white ring 11 -34 72 14 5; gold dots 4 -34 72""",
    "sunflower": """
        leaf_dark line 5 0 0 0 70; leaf fan 14 0 22 -28 42; leaf fan 14 0 12 28 34
        amber ring 9 0 73 27 11; gold ring 8 0 74 26 11; bark dots 13 0 74; wood dots 7 -2 76""",
    "pumpkin": """
        leaf_dark curve 9 0 66 0 88 12 90; rust oval -30 36 30 36; rust oval 30 36 30 36
        orange oval -31 38 25 32; orange oval 31 38 25 32; rust oval 0 36 28 38
        orange oval 0 37 23 36; amber curve 4 -10 26 -14 46 -6 62; leaf fan 16 -2 72 -36 84""",
    "apples": """
        red dots 17 -22 50 22 50 0 62; wood_light poly -32 0 32 0 42 46 -42 46
        wood line 5 -36 30 36 30; wood line 5 -33 14 33 14""",
    "bulrush": """
        leaf_dark fan 8 0 0 -26 62 28 56 -6 56; leaf_dark line 4 -4 0 -10 98
        leaf_dark line 4 4 0 12 82; wood line 10 -8 68 -9 88; wood line 10 10 54 11 72""",
    "lily": """
        leaf oval 0 8 58 16; rose fan 26 0 10 -52 42 52 42; pink fan 28 0 10 -32 70 32 70
        white fan 28 0 10 0 84; gold dots 9 0 22""",
    "toadstool": """
        cream blob -16 0 -16 0 -18 14 -10 60 10 60 18 14 16 0 16 0; sand oval 0 52 40 8
        red blob -52 50 -44 82 -20 100 20 100 44 82 52 50 0 54
        white dots 7 -24 76 4 86 28 70; white dots 4.5 -2 66 -38 62""",
    "fern": """
        put frond 0 0 100; put frond 0 0 -84; leaf_light fan 18 0 0 -4 96
        leaf_dark line 2 0 0 -3 80""",
    "frond": """
        leaf blob 0 0 0 0 8 76 46 88 72 56 72 56 52 64 52 64 50 50 50 50 38 62 38 62 34 40 24 50
        leaf_light curve 3 2 4 18 84 66 62; leaf_dark fan 14 0 0 62 30""",
    "nettle": """
        leaf_dark line 4 0 0 0 88; both leaf_dark fan 15 0 28 36 12; both leaf fan 15 0 48 32 36
        both leaf fan 13 0 66 25 60; both leaf_light fan 10 0 80 18 84; leaf_light fan 9 0 80 0 102
        both cream dots 2 6 40 9 36 6 59""",
    "bramble": """
        crimson curve 3.5 -56 0 -50 104 20 100 44 30; crimson curve 3.5 56 0 44 76 -14 70 -34 10
        crimson fan 4 -44 56 -57 62; crimson fan 4 -12 92 -12 105; crimson fan 4 26 72 39 78
        leaf_dark fan 13 -36 76 -60 82 -42 102 -22 62; rust fan 12 12 88 22 108 34 88
        leaf_dark fan 17 30 14 8 34 34 44 58 24; leaf fan 16 -30 8 -56 24 -30 40 -6 20
        put blackberry -8 58 28 black; put blackberry 42 44 22 red; put blackberry 2 12 26 black""",
    "blackberry": """
        bloom dots 26 -20 60 20 60 -20 26 20 26 0 4; lilac dots 9 -24 66 16 66 -22 30 18 30""",
    "tuft": "bloom fan 11 0 0 -38 56 -18 86 4 100 22 78 42 52",
    "snowdrop": """
        leaf fan 10 0 0 -22 60 16 50; leaf_dark curve 5 0 0 -6 100 24 98 24 76
        white fan 18 24 80 6 42 24 36 42 42""",
    "prickly_pear": """
        teal oval 0 28 22 30; leaf oval -24 62 16 22; teal oval 22 66 17 24
        rose dots 9 -28 86 26 92; cream dots 2 -6 22 8 36 -24 62 22 68""",
    "rock": """
        stone_dark poly -66 0 -50 52 -10 84 38 66 68 0; stone poly -66 0 -50 52 -10 84 14 42 4 0
        stone_light poly -50 52 -10 84 38 66 8 52""",
    "rockery": """
        put rock 0 24 66; put rock -24 0 50; put rock 28 0 44
        rose dots 8 -20 42 -10 38 -28 36; blue dots 7 24 38 34 34; gold dots 6 2 4 10 7
        put goat 0 72 40""",
    "herb_spiral": """
        stone_dark oval 0 30 52 30; soil oval 0 36 50 29; leaf_dark oval 0 46 38 26
        stone curve 9 40 12 0 0 -52 16 -46 62 20 76 48 44 12 18 -30 34 -18 60 20 56 4 40
        cream curve 7 40 16 0 4 -52 20 -46 66 20 80 48 48 12 22 -30 38 -18 64 20 60 4 44
        put chives 2 50 48 lilac; sage fan 7 -36 36 -48 50 -36 58 -24 50
        leaf_light fan 7 34 52 22 68 34 76 46 66; sage fan 6 -14 12 -24 26 -6 28
        leaf fan 5 34 16 24 36 34 42 44 36; rose dots 4 24 36 34 42 44 36
        put flower -24 58 24 orange
        put snail -42 0 20""",
}
