"""Who lives in the gardens."""

PARTS = {
    "frog": """
        both leaf oval 34 18 18 18; lime oval 0 32 32 32; cream oval 0 24 19 20
        lime oval 0 62 40 22; both lime dots 15 22 84; both white dots 10 22 85
        both black dots 6 21 85; leaf_dark curve 4 -22 62 0 44 22 62; both pink dots 5 31 60
        both lime line 10 24 30 20 4 32 3""",
    "bee": """
        white oval -10 72 16 24; white oval 16 70 14 20; gold oval 0 34 48 30
        black line 7 -26 15 -26 53; black line 13 0 11 0 57; black dots 6 30 40""",
    "ladybird": "black dots 26 42 26; red oval 0 34 50 38; black dots 9 -22 38 12 52 8 20",
    "dragonfly": """
        white fan 24 20 40 -10 100 44 100; blue line 12 -60 24 30 40; blue dots 13 42 42""",
    "butterfly": """
        both plum blob 0 50 20 100 66 98 54 48; both plum blob 0 52 52 52 46 6 10 12
        both bloom blob 5 52 22 93 59 92 48 53; both bloom blob 5 48 45 47 41 14 14 19
        both white dots 6 40 78; both yellow dots 5 29 33; black line 8 0 26 0 68
        both black curve 2 0 68 4 88 12 94""",
    "butterfly_bush": """
        put spire -22 0 52 purple; put spire 24 0 46 rose; put spire 2 0 40 lilac
        put butterfly 0 38 66 orange""",
    "duck": """
        water_light oval 0 6 62 8; white blob -62 60 -62 60 -46 0 40 -2 50 40 10 48 -30 42
        white line 22 24 36 26 66; white dots 21 26 76; orange blob 40 84 72 74 68 64 40 66
        black dots 4 31 81; mist blob -36 36 -36 36 -14 8 22 20 12 38""",
    "duckling": """
        water_light oval 0 6 58 9; yellow blob -56 54 -56 54 -40 -2 44 -2 44 48 -20 42
        yellow dots 26 20 68; orange poly 42 76 66 66 42 58; black dots 5 27 74""",
    "sheep": """
        black line 8 -24 4 -24 30; black line 8 18 4 18 30; mist dots 21 -28 40 -4 36 18 40
        white dots 20 -32 50 -14 62 10 62 22 50 -6 46; black oval 42 58 14 17
        black fan 9 40 68 20 60 64 62; white dots 9 41 77; white dots 2.5 37 60 47 60""",
    "goat": """
        sand line 9 -26 4 -24 40; sand line 9 18 4 16 40; sand line 30 -20 46 14 46
        sand line 15 20 50 30 76 46 68; bark curve 6 28 84 20 104 4 92; black dots 3 34 76
        white fan 8 42 64 40 46; white fan 9 -30 54 -44 68""",
    "panda": """
        white oval 0 30 31 30; both black oval 25 10 15 11; both black line 15 24 46 16 30
        both black dots 10 23 90; white oval 0 70 31 25; both black oval 13 72 7 9
        both white dots 2 12 74; black oval 0 61 5 3.5
        leaf line 4 8 18 40 66; leaf fan 6 38 62 54 68 44 84""",
    "cat": """
        black oval 0 30 26 32; black dots 21 0 70; both black poly 4 86 20 102 21 72
        black curve 8 20 6 54 4 44 44; both glow dots 4 9 72""",
    "fox": """
        orange blob -10 0 -62 -2 -62 56 -62 56 -34 26 -10 26; white fan 15 -56 30 -62 60
        orange blob -26 0 -26 0 -14 62 20 62 26 0 26 0; white oval 5 36 11 19
        both rust poly 6 82 28 104 28 70; orange blob -36 66 -36 66 -20 90 20 90 36 66 36 66 0 46
        both white poly 35 66 10 66 0 50; black dots 3.5 -12 73 12 73 0 53
        both bark box 5 0 9 12""",
    "owl_stump": """
        bark poly -30 0 -18 14 -18 52 -8 46 4 50 18 46 18 14 32 0; black oval 0 20 9 13
        wood oval 0 68 21 25; both wood poly 6 88 21 101 20 78; sand oval 0 58 12 13
        both cream dots 10 10 79; both glow dots 6 10 79; both black dots 3.5 10 79
        orange poly -4 74 4 74 0 65; put nettle -36 0 56; put nettle 38 0 48""",
    "stag": """
        put rock 0 0 36; rust line 5 -20 24 -18 48; rust line 5 12 26 12 48
        rust line 19 -15 53 10 53
        rust line 10 14 56 21 72; rust line 9 21 75 32 72; white dots 4 -25 57
        black dots 1.6 24 77 36 72
        cream curve 3 19 80 8 86 8 102; cream curve 3 22 80 32 88 31 102
        cream line 2.5 10 89 0 94; cream line 2.5 30 90 40 96; cream line 2.5 11 88 16 98""",
    "snowman": """
        both bark line 3.5 20 42 44 60; mist dots 29 0 26; white dots 26 -2 28; mist dots 19 0 64
        white dots 17 -1 65; red line 8 -15 50 15 50; red line 7 11 48 16 30
        black dots 2.6 -7 69 6 69 -2 36 -2 24; orange poly -1 66 -1 59 20 61
        black box -20 78 40 5; black box -12 80 24 20; red box -12 83 24 4""",
    "rabbit": """
        white dots 10 -40 14; stone_light oval -14 26 24 26; white oval -8 24 13 18
        stone_light fan 15 -16 64 -30 104 -2 106; pink fan 6 -17 70 -28 98 -4 100
        stone_light oval -14 60 21 18; black dots 2.6 -21 63 -5 63; rose dots 2.6 -12 56
        white oval -22 4 12 5; leaf fan 12 26 60 8 90 28 102 44 88
        orange blob 10 66 42 66 38 30 22 -8 12 30; rust line 1.5 14 48 24 48
        rust line 1.5 26 34 35 34
        stone_light line 8 -4 38 14 36""",
    "snail": """
        sand line 22 -56 10 44 10 56 50; sand line 6 56 50 46 86; sand line 6 56 50 72 84
        clay dots 40 -8 52; bark curve 7 -8 52 14 60 -8 86 -40 52 -4 22 22 34""",
}
