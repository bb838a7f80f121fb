"""Parts as text, for terminals with no pixels.

A blank line parts the sketches. Each begins with its part's name and its paint, and then other
paints with the characters that they colour. A part may have sketches of several heights.
"""

SKETCHES = r"""
daisy_tee white gold=@ leaf=!<>
    \|/
   --@--
\|/ /|\ \|/
-@-  !  -@-
/|\ <!> /|\
 !>  !  <!

tulip_row leaf red=WU gold=MV wood_light=[=]
     MMM
 WWW \V/ WWW
 \U/  |  \U/
 (|  (|)  |)
 [=========]

lily_pond lime water=~ wood_light=I pink=*V white=o
I
|I  o_o
|| (---)  *
||(_) (_)\V/
~~~~~~~~~~~~

beehive_bend gold white=%. wood_light=#H
     _   %
%.  (_)  .
 . (___)
  (__n__)
  #######
   H   H

toadstool_ring red white=o|n
   .---.
  / o  o\
 (___o___)
 _  | |  _
(o) |n| (o)
 |       |

rose_arch leaf rose=@ white=H sand=.
   &@&@&
 @&&   &&@
 &@     @&
 @&     &@
 H& ... &H

sundial_lawn stone_light gold=/|= rose=*
      /|
     /_|
 (=======)
    ) (
 * [___] *

hedge_maze leaf gold=P
 ####P######
 #   #     #
 # # ### # #
 # #     # #
 #### ######

old_oak leaf amber=o wood_light=|/\_0:
   &&&&&&
 &&o&&&&o&&
&&&&&&o&&&&&
  &&\\//&:&
    |0|  :
  _/   \_-

window white teal=# red=@ wood_light=\_/ leaf=&
#.-----.#
#|  |  |#
#|--+--|#
#|  |  |#
@&@&@&@&@
\_______/

cottage straw white=|_[] red=n brick=H
  ____H_
 ///////\
/////////\
|[] _ []|
|__|n|__|

herb_spiral stone lilac=* leaf=v
    *
   (v)_
  v(___)*
 (___v__)
(_v______)

sheep white stone=|o"
  .-.-.,_,
 (     (oo)
 (_._._)"
  || ||

rabbit white orange=V# leaf=W
 (\ /) W
 (o.o)###
 (   )-#
o(")(")V

beans straw leaf=& red=*
   \/
   /\
  &*&\
  /&&*
 &*|&&\
 /&|&*&

big_strawberry red leaf=W yellow='
  .WWWW.
 ( '  ' )
  \ ' '/
   \ '/
    \/

lavender lilac sage=\|/
   8 8
 8 8 8 8
 8 8 8 8
 \ | | /
  \\|//

picking leaf red=o wood_light=|H
  .-"-.
 ( o  o)
(o   o  )
 `-.o.-H
   ||  H
   ||  H

duck white orange== water=~
     __
    ( o)=
 \__/ /
 \ \_) )
~~`---'~~

bluebell leaf blue=AM
   .--.
  /A   A
 | M   M
A|  A
M|/ M

shed teal red=/\ glow=# wood_light=n
   /\
  /  \
 /____\
/| # _|\
 |__|n|

sunflower gold wood_light=# leaf=!<>
  \\|//
 -(###)-
 -(###)-
  //|\\
  <>!
    !<>

pumpkin orange leaf=J
    J
 .-.-.-.
( ( | ) )
( ( | ) )
 `-^-^-'

willow leaf_light wood_light=H
  .-"^"-.
 /(/(|)\)\
 |(|(H)|)|
 :|:|H|:|:
 ': 'H' :'
    /H\

butterfly_bush orange white=oi lilac=8
 __ \/ __
(o \ii/ o)
 >--ii--<
(__/  \__)
 8  8  8

gateway stone_light blue=| gold=o
  .-^-.
 / ||| \
[ ||||| ]
[ ||||o ]
[_|||||_]

orange_tree leaf orange=O white=[#] wood_light=|
  .---.
 (O  O )
 (  O O)
  `-.-'
    |
  [###]

waterfall water leaf=&\/ stone=# white=o
&&#|||#&&
 ##|:|##
 ##:|:##
\/#|:|#\/
~~oOoOo~~

panda white leaf=/
 @.---.@
 ( @ @ )
  \ v / /
 @(   )@
 @@---@@

rockery stone white=m"|' rose=*
      ))
  'mmm"
   | |
  /\_/\*
*/  \  \

bridge red water=~
   _.+._
 +'_.-._`+
 |/     \|
 /~ ~~~ ~\

peacock leaf wood_light=|
&&    &>
&&&   &
 &&&&&&
    |
 [#####]

palm leaf wood_light=#
 _.-\/-._
/ .-\/-. \
 /  ##  \
    #
    #
   ##

saguaro leaf rose=*
    *
   |"| n
 n | |_|
 |_| |-'
 `-| |
   | |

lamp stone glow=*-
    A
 - (*) -
    T
    | ^.^
   _|_(_)/

fox orange white=vo
   /\_/\
  ( o o )
|\ \ v /
\ \/   \
 \_\_|_|

owl_stump wood_light glow=O leaf=Y
  ^___^
  (O,O)
  (   )
Y |"-"| Y
Y/  n  \Y

snowman white stone=#_ orange=> red==
   _#_
  (o o)
 \( > )/
  =====
 (  :  )
  `---'

stag clay cream=YV stone=#
    Y Y
     V_
 ,___/-'
 (___)
 || ||
#######

secret_door leaf glow=: teal=| pink=@
  &@&&&
 &@|::&@
 &||:::&
 @|o:::&
 &||:::@

blossom_tree pink wood_light=Y|
  .***.
 *******
 '**Y**'
    |
    |

scarecrow blue straw=x= wood_light=|_A
   _A_
   (")
x==[+]==x
   /x\
    |

tree leaf wood_light=|
 .-.
(   )
 `|'

apple_tree leaf wood_light=| red=o
 .o.
(o o)
 `|'

fir leaf wood_light=|
  ^
 /^\
//|\\

snowy_fir white wood_light=|
  *
 /*\
/*|*\

cypress leaf
 A
( )
(_)

bare_tree wood_light
\|/
\|/
 |

mountain white
   /\
  /^^\
 /    \

mesa clay
  ___
_/   \_

glasshouse glass
     .-^-.
 .--/-|-|-\--.
/|-|-|-|-|-|-|\

manor cream
  ___/^\___
 |_n_|n|_n_|

arcade cream
 .-.
|-+-|
|-+-|

bamboo leaf_light
|/
+
|
+
|

trunk wood_light
||
||
||
||

birch cream
|
|-
|
|

topiary leaf white=[_]
  o
 ( )
(   )
 [_]

tree_fern leaf_light wood_light=#
_\|/_
/ # \
  #

foliage leaf
&&&&&&

ivy leaf pink=*
&*&
 &

bricks clay
_|___|___
___|___|_

pickets white
A=A=

planks wood_light
/\/\

balustrade stone
=I=I

bunting red
-v-v-v-v-

rainbow pink
  .-===-.
.'.-===-.`.

bramble rose lilac=8
,x8x,

nettle leaf_light
\Y/

fern leaf_light
\\|//

lavender_mound lilac
888

flower leaf bloom=*
*,

buttercup gold
uYu

geranium clay bloom=@
\@/

spire bloom
i!i

tulip bloom
Y Y

chives bloom
ooo

herb sage
vVv

cabbage mint
(@)

carrot orange
V V

strawberry red
v"v

rosebush leaf bloom=@
&@&

lily pink
\w/

snowdrop white
f f

toadstool red
T T

tuft bloom
\|/

apples red
\o/

bluebell blue
AfA

sunflower gold
(*)

pumpkin orange
(|)

orange_tree leaf orange=O
(O)

lavender lilac
8 8

duckling yellow
\_o>

bulrush wood_light
|I|

pots clay
\_/

watering_can stone
cU/

cone leaf
/\

rock stone
/^\

prickly_pear leaf
oOo

sun gold
\ /
-O-

moon cream
.-.
`-'

crescent cream
(

lightning yellow
_/
/

cloud white
(__)

star cream
.

bird stone
v

butterfly bloom
}{

raindrop water_light
/

snowflake white
*

petal bloom
,

firefly glow
+

fog mist
- --

daisy_tee white gold=@ leaf=!<>
        .-. .-.
      .-\ | | /-.
      `--(@@@)--'
      .--(@@@)--.
      `-/ | | \-'
 \ | /  `-'!`-'
--(@)--    !    \ | /
 / | \  <>>!   --(@)--
   !       !<<> / | \
 <>!    <>>!      !<>
   !<>     !    <>!

tulip_row leaf red=WU gold=MV wood_light=[=]_
         M M M
         MMMMM
 W W W   VVVVV   W W W
 WWWWW    VVV    WWWWW
 UUUUU     |     UUUUU
  UUU   |\ | /|   UUU
|\ | /| \ \|/ / |\ | /|
 \\|//   \\|//   \\|//
[=====================]
 [___________________]

lily_pond lime water=~ wood_light=I pink=*VW white=o blue=>i<
I                  >i<
I I
| I    (o)_(o)
| |   /       \
|\|  (  \___/  )
|||  /\       /\    *
\|| ( (|     |) )  \W/
~~~~_\_\_|_|_/_/_~(_V_)
~~~(_____________)~~~~~
  ~~~~~  ~~~~~~  ~~~~

beehive_bend gold white=%. wood_light=#H lilac=8 leaf=|
                 %
  %      ___    .
   .    (___)  .
    .  (_____)   . %
      (_______)
     (_________)
 8  (____/^\____)  8
 8  (____! !____)  8
 8 ############### 8
 |    H       H    |

toadstool_ring red white=oO|n[]
        _.---._
      ,' O   o `.
     / o    O    \
    (______o______)
  _      |   |      _
 /o\     |[ ]|     /o\
(___)    |   |    (___)
  |   _  | n |  _   |
     (o)       (o)
      |         |

rose_arch leaf rose=@() white=H sand=.
      &&(@)&&&
   &(@)&&&&&(@)&
  &&&&        &&&&
 (@)&          &(@)
 &H&            &H&
 &(@)          &&H
 &H&           (@)&
 (@)    ....    &H&
 &H&   ......   &H
 &H&  ........ &(@)

sundial_lawn stone_light gold=/#: rose=* leaf=Y
            /#
          /###
    ____/#####___
  (  :  :  :  :  )
   `-.________.-'
        )  (
       (    )
  *     )  (     *
 *Y*  _[____]_  *Y*
  Y  [________]  Y

hedge_maze leaf gold=P|
           P
###########|###########
##         |         ##
##  #######  ######  ##
##  ##           ##  ##
##  ##  #######  ######
##      ##   ##      ##
######  ##   ######  ##
##                   ##
#########     #########

old_oak leaf amber=o wood_light=|/\_0:() red==
       &&&&&&&&&
   &&&&&o&&&&&&&&&&
 &&&o&&&&&&&&&o&&&&&&
&&&&&&&&&&o&&&&&&&o&&&
 &&&&&\\&&&&&//&&&&&&
   &&& \\   // :&&:
        |   |  :  :
        |(0)|  :  :
        |   |  ====
     __/  |  \__

sun gold
  \ | /
-- ( ) --
  / | \

cloud white
    .--.
 .-(    ).
(___.__)__)

moon cream
 .--.
( o .)
 `--'
"""
