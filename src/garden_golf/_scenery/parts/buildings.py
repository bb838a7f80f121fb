"""Houses, walls and garden furniture."""

PARTS = {
    "window": """
        both teal box 26 30 19 64; both mint line 1.5 30 82 41 82; both mint line 1.5 30 70 41 70
        both mint line 1.5 30 58 41 58; white box -27 28 54 69; water_dark box -22 32 44 60
        pink poly -22 92 -4 92 -22 52; pink poly 22 92 4 92 22 52
        white line 4 0 32 0 92; white line 4 -22 66 22 66
        leaf_dark dots 10 -30 30 -10 32 10 32 30 30; red dots 7 -30 38 -10 42 10 38 30 41
        pink dots 2.5 -32 40 -12 44 8 40 28 43; wood box -38 8 76 19; wood_light box -40 23 80 5
        leaf dots 5 -30 20 -28 11 24 21 27 13 25 5""",
    "boards": "cream line 1 -50 20 50 20; cream line 1 -50 53 50 53; cream line 1 -50 86 50 86",
    "cottage": """
        brick box 18 70 13 28; cloud dots 5 28 106 36 114; white box -42 0 84 52
        amber blob -54 42 -54 42 -38 92 38 92 54 42 54 42
        straw blob -52 48 -52 48 -36 92 36 92 50 48
        wood curve 3 -30 80 -15 72 0 82 15 72 30 80
        red blob -9 0 -9 0 -9 36 9 36 9 0 9 0; gold dots 1.5 5 15
        both water_dark box 19 16 16 17; both white line 1.5 27 16 27 33
        both white line 1.5 19 25 35 25
        leaf_dark dots 8 -42 8 -43 22 42 7; rose dots 3.5 -44 24 -39 10 42 10""",
    "pickets": """
        mist box -50 24 100 10; mist box -50 58 100 10
        both white poly 13 0 37 0 37 80 25 100 13 80""",
    "planks": """
        wood box -51 0 102 94; wood_light poly -46 0 -4 0 -4 94 -25 102 -46 94
        bark box 46 0 4 94""",
    "shed": """
        teal poly -40 0 40 0 40 62 0 92 -40 62; pine line 1.2 -40 16 40 16
        pine line 1.2 -40 32 40 32
        pine line 1.2 -40 48 40 48; pine line 1.2 -36 64 36 64; crimson line 9 -47 58 0 95 47 58
        cream box 3 0 29 56; wood box 6 0 23 53; gold dots 2 10 26
        cream box -33 26 28 28; glow box -30 29 22 22; cream line 2 -19 29 -19 51
        put geranium -22 0 26 red; cream dots 5 0 72""",
    "watering_can": """
        slate curve 8 -24 66 -74 66 -60 20 -26 22; slate line 10 24 20 66 70
        stone_light dots 12 70 74
        slate poly -34 0 34 0 28 76 -28 76; stone_light box -29 66 58 10""",
    "bricks": """
        clay box -44 8 26 10; clay box 8 24 26 10; clay box -28 52 26 10; clay box 20 70 26 10
        crimson box -8 38 26 10; crimson box -46 76 26 10; stone_light box -51 92 102 9""",
    "stones": """
        slate line 11 -40 16 -22 16; slate line 11 10 34 32 34; slate line 11 -30 54 -10 54
        slate line 11 22 72 38 72; stone box -51 90 102 9""",
    "gateway": """
        stone_light blob -36 0 -36 0 -36 66 -28 98 28 98 36 66 36 0 36 0; stone_light dots 7 0 102
        blue blob -26 0 -26 0 -26 62 -20 87 20 87 26 62 26 0 26 0
        water_dark line 1.5 0 2 0 86; both water_dark line 1.5 13 2 13 82; gold dots 3.5 18 40
        black line 3 -25 20 -10 20; black line 3 -25 60 -10 60""",
    "espalier": """
        bark line 4 0 0 0 88; leaf_dark line 12 -38 30 38 30; leaf_dark line 12 -32 56 32 56
        leaf_dark line 12 -20 82 20 82; both gold dots 5 14 24 32 25 22 50 10 76""",
    "arcade": """
        white blob -30 6 -30 6 -30 60 -26 86 26 86 30 60 30 6 30 6
        glass blob -24 10 -24 10 -24 58 -20 80 20 80 24 58 24 10 24 10
        white line 2.5 0 10 0 80; white line 2.5 -24 34 24 34; white line 2.5 -24 58 24 58
        both amber box 44 0 7 94; white box -51 92 102 9""",
    "bridge": """
        crimson curve 11 -56 8 0 62 56 8; red curve 6 -56 36 0 92 56 36
        both red line 5 54 6 54 42; both red line 5 30 28 30 60; red line 5 0 38 0 68
        both gold dots 4 54 46 30 64; gold dots 4 0 72; water_light line 2 -28 4 24 4""",
    "manor": """
        cream box -90 0 180 52; slate poly -94 52 94 52 82 74 -82 74; white box -26 0 52 66
        white poly -32 66 32 66 0 92; gold dots 5 0 75; both brick box 58 72 9 14
        both slate box 38 24 11 20; both slate box 66 24 11 20; both slate box 6 30 11 24""",
    "glasshouse": """
        glass blob -100 0 -100 0 -100 46 -60 48 60 48 100 46 100 0 100 0
        glass blob -48 0 -48 0 -48 60 -36 90 36 90 48 60 48 0 48 0
        teal fan 14 0 10 -34 50 -16 70 16 70 34 50; both teal fan 10 72 0 56 30 72 38 90 28
        both white curve 3.5 48 0 48 60 38 90 0 90; both white curve 2.5 20 0 20 60 16 84 0 90
        both white curve 3.5 100 0 100 46 48 47; both white line 2.5 74 0 74 44
        white line 3 -47 50 47 50; white line 2 -98 22 98 22; white line 5 -8 93 8 93
        gold dots 3.5 0 100""",
    "balustrade": """
        both stone blob 16 10 6 34 24 62 14 86 36 86 26 62 44 34 34 10
        stone_light box -51 0 102 14; stone_light box -51 82 102 18""",
    "lamp": """
        halo dots 26 0 78; halo dots 17 0 78; black line 4 0 0 0 68; black poly -9 0 9 0 3 16 -3 16
        glow poly -7 67 7 67 11 88 -11 88; black poly -15 88 15 88 0 101; black line 3 -7 66 7 66
        put cat 24 0 34""",
    "secret_door": """
        halo dots 52 0 44; stone blob -36 0 -36 0 -36 62 -28 94 28 94 36 62 36 0 36 0
        glow blob -26 0 -26 0 -26 58 -20 83 20 83 26 58 26 0 26 0
        halo poly -26 0 26 0 48 -16 -30 -16
        teal blob -27 0 -27 0 -27 60 -20 82 -4 78 -4 78 -4 -6 -4 -6; gold dots 3 -10 36
        lime dots 9 18 8 8 4; leaf_dark dots 11 -34 66 -22 88 0 96 22 89 35 68 37 46 -37 24
        pink dots 5 -34 68 -16 92 10 96 33 74 38 46 -37 26""",
    "bunting": """
        white curve 3 -100 100 0 40 100 100; red poly -88 92 -48 77 -74 36
        white poly -42 75 -2 70 -24 24; red poly 4 70 44 76 26 24; gold poly 50 78 90 93 76 36""",
    "boat": """
        crimson blob -74 44 -74 44 -50 0 50 0 76 48 76 48; white line 7 -72 44 74 47
        wood_light line 5 -6 62 36 -4""",
    "scarecrow": """
        wood line 5 0 0 0 60; both straw fan 5 30 56 46 62 47 54 44 47; blue line 11 -30 56 30 56
        straw fan 6 0 32 -12 16 0 14 12 16; blue poly -13 60 13 60 16 28 -16 28; red box 2 34 9 9
        sand dots 12 0 74; black dots 1.8 -4 75 4 75; black curve 1.2 -5 69 0 65 5 69
        red line 4 -7 62 7 62; bark poly -22 81 22 81 10 87 6 100 -7 100 -10 87""",
}
