"""Trees, hedges and the lie of the land."""

PARTS = {
    "tree": """
        bark poly -7 0 7 0 4 50 -4 50; crown_dark dots 23 -19 54 19 54 0 74
        crown dots 18 -21 60 -2 80 15 62; crown_light dots 8 -25 66 -7 87""",
    "apple_tree": """
        put tree 0 0 100; red dots 5.5 -28 50 -12 70 10 84 26 58 2 52
        pink dots 1.5 -30 52 -14 72 8 86 24 60 0 54; red dots 4.5 -22 4 20 4""",
    "picking": """
        put apple_tree 0 0 100; straw line 2.5 30 0 14 48; straw line 2.5 41 0 25 48
        straw line 2 27 10 37 10; straw line 2 23 22 33 22; straw line 2 19 34 29 34""",
    "blossom_tree": """
        bark curve 8 0 0 6 30 -14 60; bark curve 5 2 26 18 40 24 60
        rose dots 19 -28 60 28 62 0 68; pink dots 17 -28 67 -8 82 14 80 30 68
        white dots 4 -32 70 -12 88 12 82 32 70 -4 68""",
    "orange_tree": """
        bark line 5 0 20 0 56; leaf_dark dots 30 0 70; leaf dots 22 -5 75
        orange dots 6 -16 62 -10 84 12 82 18 62 1 68
        teal box -16 0 32 24; white box -18 21 36 5; both white box 13 0 4 22""",
    "bare_tree": """
        bark poly -8 0 8 0 3 56 -3 56; bark curve 5 0 34 -24 46 -30 78
        bark curve 5 0 42 22 54 30 84
        bark curve 4 0 50 -4 76 4 100; bark line 3 -22 52 -42 60; bark line 3 20 60 42 66
        bark line 3 -1 72 -16 90; bark line 3 0 78 15 92""",
    "fir": """
        bark box -4 0 8 16; pine poly -32 12 32 12 12 44 24 42 7 70 16 68 0 100
        leaf_dark poly -32 12 -2 12 0 100 -16 68 -7 70 -24 42 -12 44""",
    "snowy_fir": """
        put fir 0 0 100; white poly 0 101 -13 75 -3 79 4 73 13 76
        white poly -9 66 9 66 20 49 6 53 -4 47 -20 50
        white poly -15 39 15 39 27 21 8 26 -6 19 -27 22""",
    "cypress": "pine fan 24 0 -6 0 104; leaf_dark fan 12 -3 2 -1 94",
    "willow": """
        bark curve 10 -4 0 4 30 -2 66; leaf blob -50 40 -46 92 0 106 46 92 50 40 0 66
        both leaf line 9 42 62 45 20; both leaf line 8 22 66 24 34
        both leaf_light curve 6 6 94 36 88 35 28; both leaf_light curve 5 3 86 15 78 14 44
        both lime curve 3 20 95 48 84 51 32; lime line 3 0 92 0 58""",
    "trunk": """
        bark poly -8 0 -5 12 -4 100 4 100 5 12 8 0; bark line 3 0 56 16 84
        wood line 2 -3 8 -2 100""",
    "birch": """
        cream poly -4 0 -3 100 3 100 4 0; cream line 2.5 0 54 -14 84
        bark line 1.5 -3 18 0 18; bark line 1.5 0 36 3 36; bark line 1.5 -3 62 0 62""",
    "foliage": """
        crown_dark dots 42 -44 56 44 56 0 42; crown dots 32 -40 70 4 62 46 76
        crown_light dots 14 -46 56 0 50""",
    "ivy": """
        leaf_dark dots 20 -22 90 20 92 -4 72; leaf_dark dots 11 -22 58 4 46 24 64
        leaf dots 8 -26 84 -2 74 20 88 2 46 -22 58; leaf_dark dots 6 2 28 -22 40
        bloom dots 6 -12 84 14 72 -8 58""",
    "tree_fern": """
        bark poly -8 0 8 0 5 64 -5 64; wood dots 2 -2 12 2 26 -2 40
        both leaf_dark fan 13 0 64 44 38; both put frond 0 54 66; leaf_light fan 10 0 60 0 104""",
    "bamboo": """
        bloom line 5 0 0 0 110; cream line 1.2 -2.5 20 2.5 20; cream line 1.2 -2.5 44 2.5 44
        cream line 1.2 -2.5 68 2.5 68; cream line 1.2 -2.5 90 2.5 90
        leaf_dark fan 4 0 68 20 76 22 66 15 57; leaf fan 4 0 90 -20 96 -21 86 -14 78""",
    "palm": """
        wood curve 7 -6 0 -8 40 2 72; bark dots 5 -2 66 7 66
        both leaf_dark blob 0 72 0 72 28 88 48 52 48 52 26 70
        both leaf blob 0 72 0 72 18 104 48 82 48 82 22 86
        leaf_light fan 10 0 72 -6 104 -26 48 28 48""",
    "saguaro": """
        leaf_dark curve 13 0 36 -28 32 -27 50 -27 66; leaf_dark curve 13 0 48 28 44 27 62 27 78
        leaf_dark line 19 0 6 0 90; leaf line 6 -3 6 -3 90; leaf line 4 -29 48 -29 66
        leaf line 4 25 60 25 78; rose ring 6 4 100 8 5; cream dots 1 5 20 5 44 5 68 -26 56 30 70""",
    "hedge": "leaf_dark box -52 0 104 88; leaf box -52 78 104 22; leaf dots 4 -30 52 6 30 32 56",
    "topiary": """
        bark line 5 0 14 0 80; leaf_dark dots 21 0 40; leaf dots 15 -4 44; leaf_dark dots 14 0 72
        leaf dots 10 -3 75; leaf_dark dots 8 0 94; leaf dots 5 -2 96
        white poly -11 0 11 0 16 17 -16 17""",
    "cone": """
        leaf_dark poly -26 16 26 16 0 100; leaf poly -26 16 -4 16 0 100; white box -14 0 28 16""",
    "peacock": """
        leaf_dark box -30 0 60 22; leaf box -30 18 60 7; bark line 5 0 24 0 42
        leaf_dark fan 20 -4 46 -50 52 -46 76 -28 94; leaf fan 9 -8 50 -44 54 -41 73 -26 88
        leaf_dark oval 2 50 22 14; leaf_dark curve 11 14 52 26 62 20 82; leaf_dark dots 9 22 86
        leaf_dark poly 28 90 42 84 28 81; leaf_dark fan 4 21 92 14 104 22 106
        leaf oval 0 53 13 7""",
    "mountain": """
        slate poly -90 0 -34 66 -22 58 4 100 50 42 60 48 96 0
        stone_dark poly 4 100 50 42 60 48 96 0 22 0 0 44 12 66
        white poly 4 100 -19 63 -6 70 2 56 13 70 32 64""",
    "mesa": """
        clay poly -80 0 -48 34 -42 90 14 90 20 58 34 58 38 76 50 76 56 30 84 0
        brick poly 4 90 14 90 20 58 26 26 44 0 16 0; sand line 3 -43 66 2 66""",
    "waterfall": """
        stone_dark blob -56 0 -56 0 -50 70 -30 104 30 104 50 70 56 0 56 0
        leaf_dark dots 16 -34 88 34 88 -44 62; water poly -15 102 15 102 20 6 -20 6
        water_light line 9 -6 98 -8 12; white line 4 8 90 10 40; water oval 0 4 48 10
        white dots 8 -16 10 0 12 16 10; put fern -34 0 52""",
}
