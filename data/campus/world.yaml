title: Finals Day at Muddlecombe
intro: |-
  You wake with a page of notes stuck to your cheek. It is finals day at the University of Muddlecombe, your exam is Introduction to Being Prepared, and you are not.
  Bring your T-Card, your Cheat Sheet (one page, officially permitted) and your Lucky Pen to the Exam Room, in the far south-east corner of the campus, before your moves run out.
  Only walking costs a move. Looking, examining and talking are free, so be nosy.
outro: |-
  For something with more fangs, try "adventure dungeon". To lead a party of heroes, try "adventure legends".

start: 1
# gameover.txt, here and at the top level, is exactly this many lines of "go east", "go west".
# Two blind plays by a model took 40 and 52 moves.
moves: 90
par: 28
# Either book fits along with every small thing; both books never do.
carry: 20
goal: [T-Card, Cheat Sheet, Lucky Pen]
hero: { name: Sam, ask-name: true, hp: 20, damage: 2-5 }

items:
  T-Card:
    aliases: [card, id, id card, student card]
    description: &card Your student card, with a photo of you about to sneeze. Nobody at Muddlecombe remembers what the T stands for. The back says GOOD FOR ONE CUP, which is no help.
  Cheat Sheet:
    aliases: [sheet, notes]
    description: The one page of notes that the rules allow, in writing so small that it looks like a grey rectangle. Making it took so long that you accidentally learned everything.
  Lucky Pen:
    aliases: [pen]
    # The misspelling is the joke.
    description: Silver, and chewed at one end. Gran gave it to you for your first spelling test, and it has never once let you down in a neccessary moment.
  Pocket Atlas:
    aliases: [atlas, book]
    weight: 12
    description: Nobody has ever seen the pocket. It is knee-high lying flat, and stamped RETURN TO THE STACKS. There is a footprint on the cover.
  Concise Dictionary:
    aliases: [dictionary, book]
    weight: 12
    description: The entry for "concise" runs to ninety pages. It is as thick as a doorstep, stamped RETURN TO THE STACKS, and has a footprint on the cover.
  Tarnished Trophy:
    aliases: [trophy, cup]
    description: A silver cup, awarded for Taking Part and now as black as a boot. Under the tarnish is something that a magpie would love, but it will take more than a sleeve to shift it.
  Gleaming Trophy:
    aliases: [trophy, cup, shiny trophy]
    description: It is the shiniest thing on campus, and smells faintly of leek.
  Odd Sock:
    aliases: [sock]
    description: Striped, woolly, still warm and size nineteen. You would have to be a statue to have a foot that big.
  Cold Pizza:
    aliases: [pizza, slice]
    heals: 8
    description: One slice, of no fixed owner. Medical students swear by it.
  Hot Cocoa:
    aliases: [cocoa, mug, hot chocolate]
    heals: full
    description: With a marshmallow. There is very little that it can't put right.

# At worst the Goose takes 12 HP and the Pop Quiz 6, so the winning route needs no potion.
enemies:
  goose:
    names: Goose
    at: 19
    hp: 6-8
    damage: 2-4
    intro: It has an honorary doctorate, and it has noticed that you are not bowing.
    description: Twelve pounds of tenure. It looks like a bird that would accept a bow.
    say: The Goose declares the whole thing beneath it, and stalks off on sabbatical.
  quiz:
    names: Pop Quiz
    at: 18
    hp: 4-6
    damage: 1-3
    intro: It drops from the ceiling, all corners and staples. Nobody said this would be on today. You could fight it or, at a pinch, answer it.
    description: One side of paper, worth 2% of your grade and fighting like 40. It only wants to be answered.
    say: The Pop Quiz crumples, bounces off the rim of the bin and rolls away.
  lint:
    names: Lint Monster
    at: 3
    hp: 8-10
    damage: 4
    intro: Decades of fluff heave themselves out of the dryer, crackling with static. Something striped is stuck in its middle.
    description: Mostly grey, partly tissue. It hits hard for something so soft. The sign on the dryer may know what it wants.
    say: The Lint Monster comes apart with a sigh of spring meadow, and gives up its heart.
    then: { place: Odd Sock }

locations:
  1:
    name: Dorm Room
    scenery:
      note:
        aliases: [handwriting]
        description: &note |-
          "Dear Morning Me,
          1. T-Card went through the wash. Get a new one at the Registry.
          2. Left the Cheat Sheet in the Library.
          3. A bird took the Lucky Pen. Not joking. Try the Old Oak.
          Sorry about all this. Love, Night Me."
      page of notes:
        if: { not: { flag: climbed } }
        hidden: true
        aliases: [notes, page, cheek]
        description: You peel it off. It says "IMPORTANT:", and then the pen slides off the edge of the page. Your real Cheat Sheet is elsewhere; the note on the door knows where.
      goldfish:
        aliases: [fish, thursday, bowl, pet]
        description: This is Thursday, your fourth goldfish. You have named every pet you ever had in strict order, and it is the only system you have ever kept up.
      door: { hidden: true, description: "Open, and east. Night Me has thought of everything." }
      bed:
        aliases: [duvet, pillow, offer]
        description: It is still warm. You could just go back to sleep, and that would be the end of that.
      desk:
        aliases: [mess]
        description: On it is a revision timetable in eleven colours, which took up all the time set aside for revision.
      timetable: { hidden: true, aliases: [revision timetable], description: "Eleven colours, and a key to the colours. Today's square says only EXAM, in the nicest one." }
  2:
    name: Common Room
    scenery:
      sofa:
        aliases: [couch]
        description: Brown, though not originally. It has eaten three remote controls and a visiting lecturer.
      second-year:
        aliases: [student, someone]
        description: Only a face and a thumb are left. The thumb is up.
      noticeboard:
        aliases: [board, notices, notice]
        description: &notices '"WANTED: whoever took the Library''s Dictionary to the Lecture Hall." "FOR SALE: half a tandem." "DO NOT FEED THE LAUNDRY. It only wants its lint trap emptied."'
      stairs: { hidden: true, description: They go south. It is the only thing in this building that has made up its mind. }
  3:
    name: Laundry
    also:
      - { if: { defeated: lint }, text: "Fluff is settling on everything, like a very low-budget Christmas." }
    scenery:
      washing machines:
        aliases: [machine, washer]
        description: The display says 1 MINUTE LEFT. It said that when you enrolled. In the filter is a grey pellet that used to be your T-Card.
      dryer:
        aliases: [lint trap, lint, fluff]
        description:
          - { if: { defeated: lint }, text: "The lint trap is empty at last. You were the somebody else." }
          - It is breathing, with difficulty. There is a sign on it.
      striped thing:
        hidden: true
        if: { not: { defeated: lint } }
        description: It looks like the toe of an enormous sock. The fluff has a firm grip on the rest.
      sign: &lint-sign '"PLEASE EMPTY THE LINT TRAP", and below, in a shakier hand, "before it learns to open the door."'
  4:
    name: Stacks
    also:
      - if: { not: { flag: climbed } }
        text: Your Cheat Sheet pokes out from a high shelf, about two very thick books beyond your reach.
      - if: { any: [{ here: Pocket Atlas, not: { here: Concise Dictionary } }, { here: Concise Dictionary, not: { here: Pocket Atlas } }] }
        text: One of them is in position.
      # Said on arrival, since a rule on "drop" would double the solver's work.
      - if: { any: [{ has: Pocket Atlas, not: { here: Concise Dictionary } }, { has: Concise Dictionary, not: { here: Pocket Atlas } }] }
        text: Drop the one in your arms here, and you are halfway up. Then you will need another like it.
      - if: { flag: climbed }
        text: The Atlas and the Dictionary stand in a pile, promoted to furniture.
    scenery:
      high shelf:
        if: { not: { flag: climbed } }
        aliases: [cheat sheet, top shelf]
        description:
          - { if: { any: [{ here: Pocket Atlas }, { here: Concise Dictionary }] }, text: "There is your Cheat Sheet, filed under Fiction. It takes two really thick books to reach it, and you have made a start." }
          - There is your Cheat Sheet, filed under Fiction. One really thick book would get you halfway, but everything shelved here is a slim volume of verse.
      shelves:
        aliases: [verse, poetry, volumes, weather]
        description: Nine miles of slim volumes of verse, with light drizzle above the sonnets. On the bottom shelf are two huge gaps, marked ATLAS (AT THE OBSERVATORY) and DICTIONARY (IN THE LECTURE HALL).
      slim books:
        if: { not: { flag: climbed } }
        hidden: true
        description: You open one. The whole of page nine is the word "heron". No use for standing on.
      label:
        aliases: [ladder]
        description: '"Ladder on loan to the Careers Service. Readers are reminded of the university motto: STAND ON GREAT BOOKS."'
      pile:
        if: { flag: climbed }
        aliases: [atlas, dictionary, books]
        description: The whole world, and all the words for it. It makes a decent step.
  5:
    name: Observatory
    scenery:
      telescope:
        description: &telescope
          - { if: { not: { flag: traded } }, text: "It has slipped. You get a superb view of the Old Oak, where a magpie is admiring itself in your Lucky Pen." }
          - It has slipped. You get a superb view of the Old Oak, where a magpie is sitting in a trophy like a king in a bath.
      chart:
        aliases: [discoveries, wall]
        description: '"1911: new planet. 1912: cleaned the lens. 1912: planet lost."'
      dome:
        aliases: [morning, sky, sun]
        description: It opens at the touch of a button, and closes at the touch of six people and a broom.
  6:
    name: Porter's Lodge
    scenery:
      postcard:
        aliases: [pigeonhole, pigeonholes, post, mail]
        description: '"Dear {hero}, good luck today! Love to little Thursday. Your three old goldfish are thriving in my pond: Wednesday, Tuesday, and your very first, the one nobody likes getting up for. Proud of you whatever happens. Gran."'
      keys: They are labelled "Spare", "Other spare", "Not this one" and "?".
      counter:
        aliases: [toast, bell]
        description: Polished by the elbows of the desperate. The toast is official business.
  7:
    name: Library
    scenery:
      motto:
        aliases: [carving]
        description: STAND ON GREAT BOOKS. Visitors take it for a metaphor.
      turnstile:
        aliases: [gate]
        description:
          - { if: { flag: swiped }, text: "It spins freely. It has decided that you are friends." }
          - It has a slot for a T-Card, and the manner of something that has heard every excuse.
      student: He has highlighted the whole page, and is starting again in a second colour.
      desk: It has a tray marked IN, a tray marked OUT and a tray marked SHH.
  8:
    name: Long Stairs
    scenery:
      steps:
        aliases: [stairs]
        description: Each is a slightly different height, to keep the mind active.
      graffiti: '"Nearly there!" says step 9. Higher up: "Never carry the Atlas and the Dictionary at once. Make two trips. Signed, a shorter man than I was."'
      base camp:
        aliases: [tent]
        description: A tent, a flag and a diary. "Day 3. Have missed the seminar."
  9:
    name: Dining Hall
    scenery:
      soup:
        aliases: [cauldron, pot, soup of the day]
        description: The day in question was in 1987. Nothing has been added since but the ladle.
      ladle: &ladle The handle is black with age, but below the soup line it shines like a mirror. Whatever this soup does to people, it does wonders for metal.
      portraits:
        aliases: [deans]
        description: Fourteen deans, each painted with one hand on his stomach.
      spoons:
        hidden: true
        aliases: [cutlery]
        description: A little smaller every year.
      tables: Long, oak, and laid for three hundred people who have brought sandwiches.
  10:
    name: Cloister
    scenery:
      signpost:
        aliases: [sign]
        description: '"LIBRARY: east, east, north. REGISTRY: east, east, south. EXAM ROOM: through the Registry, then south and east. FINANCE: east, south, up a tree." The arm for Room 4B points at the sky.'
      gargoyle: Carved from life, from a student who had just turned over the paper and found a second side.
      arches:
        aliases: [scholars]
        description: Early Gothic, like the music from the room next to yours.
      room 4b: { hidden: true, description: There is no Room 4B. }
  11:
    name: Quad
    scenery:
      lawn:
        aliases: [grass]
        description: Three hundred years of rolling and mowing. It has better prospects than you do.
      sign: '"KEEP OFF THE GRASS." A smaller sign adds: "We are not taking questions on how this sign got here."'
      clock tower:
        aliases: [clock, bell]
        description: To save on parts, the clock moves only when you do. The Philosophy Department has been standing still since March.
      sides: { hidden: true, description: "One, two, three, four, and the one we don't talk about." }
  12:
    name: Founder's Statue
    also:
      - { if: { not: { flag: socked } }, text: "One of her feet is bare, and looks cold." }
      - { if: { flag: socked }, text: "She is wearing one bronze sock, one striped one and the beginnings of a smile." }
    scenery:
      statue:
        aliases: [founder, dame, philippa, muddle, dame philippa muddle, foot, feet, bare foot, toes]
        description:
          - { if: { flag: socked }, text: "With the striped sock pulled well up on her cold foot, she looks ready to found something else." }
          - Nine feet of bronze determination, with a sock on one enormous foot and goosebumps on the other.
      plaque:
        aliases: [plinth]
        description: &plaque '"She came here in search of a sock lost in the Laundry, and founded a university while she waited. Whoever returns it shall have her blessing."'
      bins:
        aliases: [future]
        description: The future is collected on alternate weeks.
  13:
    name: Chemistry Lab
    scenery:
      blackboard:
        aliases: [board, polish, metal polish]
        description: &blackboard '"Trial 211, acid: no effect. Trial 212, stronger acid: no bench. Trial 213, Colin dropped his spoon in the Dining Hall soup: PERFECT SHINE. Eleven years wasted. Tell no one."'
      flasks:
        aliases: [flask, acid, chemicals]
        description: One is blue, one is green, and one is somebody's lunch. None has ever polished anything.
      ceiling: The price tag is still on it. They keep the receipt, too.
  14:
    name: Kitchen Garden
    scenery:
      cabbages:
        aliases: [vegetables, rows]
        description: One of them has tried to disguise itself as a rose.
      scarecrow:
        aliases: [gown]
        description: Outstanding in his field, it says on his badge. He has heard it, thank you.
  15:
    name: Duck Pond
    scenery:
      ducks: They are all in a row. You wonder what that must be like.
      sign: The small print says that the degree was awarded under some pressure, and that the Goose sits on the rowing club's only trophy.
      pond:
        aliases: [water]
        description: Knee-deep, and the deepest thing on campus since the Philosophy Department stopped moving.
      footprints:
        aliases: [prints]
        description: Webbed ones going south. Human ones going north, much further apart.
  16:
    name: Old Oak
    also:
      - { if: { not: { flag: traded } }, text: "Your Lucky Pen is sticking out of the nest." }
      - { if: { flag: traded }, text: "A trophy blazes among the leaves, and is a hazard to aircraft." }
    scenery:
      nest:
        aliases: [teaspoons, bottle tops, pension fund]
        description:
          - { if: { flag: traded }, text: "The university's finances have never looked brighter." }
          - &nest A balanced portfolio. Your Lucky Pen is the shiniest thing in it, and the Bursar will part with it only for something shinier.
      pen in the nest:
        if: { not: { flag: traded } }
        hidden: true
        aliases: [lucky pen, pen]
        description: So near, so silver, and so firmly under a magpie.
      trophy in the nest:
        if: { flag: traded }
        hidden: true
        aliases: [gleaming trophy, trophy]
        description: You can see it with your eyes shut.
      oak:
        aliases: [tree, leaves]
        description: The only department with branches.
      nameplate:
        aliases: [plate, finance office]
        description: &nameplate '"FINANCE OFFICE. Shiny things bought and exchanged. No cats."'
  17:
    name: Registry
    scenery:
      counter: { hidden: true, description: "Mostly Sphinx. The rest has been used as a scratching post." }
      lanyard: { hidden: true, description: '"HELLO! MY NAME IS UNKNOWABLE. HAPPY TO HELP."' }
      queue: Nobody is in it. It is preserved just as it was, with the original ropes.
      forms:
        aliases: [form]
        description: Form 12 is a request for Form 11. Form 11 has been withdrawn; to complain, use Form 12.
      sand: It comes with the Sphinx. The cleaners have made their peace with it, and a small castle.
  18:
    name: Lecture Hall
    scenery:
      seats:
        aliases: [front row, wrapping]
        description: The back row is worn to the springs. You would know your own dent anywhere.
      lectern: The notes on it say, "Pause for laugh", and then, in pencil, "Do not wait."
      projector:
        aliases: [signal, screen]
        description: NO SIGNAL. Several students have it down as the main theme of the course.
  19:
    name: Boathouse
    scenery:
      boat: The Unsinkable IV.
      oars: Seven of them, which explains the circles.
      cabinet:
        aliases: [trophy cabinet]
        description: Room for fifty, and a ring in the dust for one. It has been dusted around with great tenderness.
      feathers: Each one has been shed in anger.
  20:
    name: Corridor of Dread
    scenery:
      urn:
        aliases: [slot, spout, machine, tea urn]
        description:
          - { if: { flag: tea }, text: "It hums like something that has finally been understood." }
          - &urn It has a spout, a stack of little cups and a card-shaped slot. Over the slot is one worn letter, T. You say it aloud, and feel thirsty.
      little cups: { hidden: true, description: "Each holds exactly enough to get one student through one door." }
      corridor: { hidden: true, description: "Painted a cheerful yellow. It does what it can, with that name." }
      portrait:
        aliases: [professor, edwin, dread, professor dread]
        description: A beaming old man with a cup in one hand and a little card in the other. "He believed that no student should face an exam without one."
  21:
    name: Exam Room
    scenery:
      desk:
        aliases: [desks, name]
        description: '"{hero}", says the label. Generations have wedged the short leg, and it is now the long one.'
      shoes: { hidden: true, description: "The Invigilator has them tuned." }
      paper:
        aliases: [exam, exam paper]
        description: Face down. From the back it looks quite manageable.

people:
  Porter:
    at: 6
    aliases: [man]
    presence: The Porter is here, knowing things.
    description: A bowler hat with a man under it. He has seen forty finals days, and has yet to lose a student for good.
    greeting: '"Morning, {hero}. Jumper''s on inside out. No, leave it, it''s the cleaner side. What have you lost?"'
    shrug: '"Couldn''t say. Well, I could, but I''d be making it up."'
    topics:
      - about: [T-Card, registry, sphinx]
        say:
          - { if: { flag: enrolled }, text: '"What''s the T for? Old Professor Dread knew. Used to wave his at that urn by the Exam Room, and come away ever so refreshed."' }
          - '"Registry: south to the Cloister, east twice, then south. She''ll ask you something personal, so I''d read your post first. I have."'
        then: { set: card-lead }
      - about: [Cheat Sheet, library]
        say:
          - { if: { flag: climbed }, text: '"Got it back, I hear. Nice footwork."' }
          - '"Anything left in the Library gets shelved. North of the Founder''s Statue. You''ll want your T-Card first, and a strong back."'
        then: { set: sheet-lead }
      - about: [Lucky Pen, bird, magpie, bursar]
        say:
          - { if: { flag: traded }, text: '"You got something back off the Bursar? They''ll put up a plaque."' }
          - '"That''ll be the Bursar, in the Old Oak, south of the Quad. He''ll swap for anything shinier. There''s a trophy in the Boathouse that used to be."'
        then: { set: swap-tip }
      - about: [boathouse, trophy, shiny, shiny things, something shiny, something shinier]
        menu: false
        say: '"Only silver on campus that isn''t up a tree is the trophy in the Boathouse, south of the Duck Pond. There''s a Goose sits on it. Bow, and you''ll keep your ankles."'
      - about: [turnstile, stacks]
        menu: false
        say: '"In the Library? Swipe your T-Card. Don''t try climbing it. We''ve still got the last one''s trousers."'
      - about: [laundry, lint, lint trap, Lint Monster, monster, growling, dryer]
        menu: false
        say:
          - { if: { defeated: lint }, text: '"Quiet up there, isn''t it? I was just about to see to that."' }
          - '"You''d growl, if nobody had emptied your lint trap since 1974. I keep meaning to."'
        then: { set: lint-tip }
      - about: [Goose]
        menu: { visited: 15 }
        say: '"Doctor Goose, to you. Just bow. The Vice-Chancellor does."'
      - about: [room 4b, 4b]
        menu: false
        say: '"There is no Room 4B. I''ve got the key, mind."'
      - about: [exam, exam room]
        menu: false
        say: '"Through the Registry, south, then east. You''ll be all right. The worried ones always are."'
      - about: [postcard, post, gran, goldfish, pet]
        menu: false
        say: '"Lovely hand, your gran. Thursday, Wednesday, Tuesday... I could see where it was going."'
      - about: [keys, key, spare key, doors]
        menu: false
        say: '"Four hundred keys, and not a door on campus that locks. You won''t need one. I just like to hear them in a draught."'
      - about: [Odd Sock, socks, statue, founder, Dame Philippa]
        menu: false
        say:
          - { if: { flag: socked }, text: '"I hear she''s got the pair now. Six hundred years in Lost Property. That''s quick, for us."' }
          - '"The Founder lost a sock in the Laundry, and she''s stood about with one cold foot ever since. Anyone who found it might pop it on her."'
      - about: [Concise Dictionary, Pocket Atlas, books, great books]
        menu: false
        say: '"Dictionary''s in the Lecture Hall and the Atlas is up in the Observatory. Both overdue at the Stacks. One at a time, mind. I''ve only the one stretcher."'
      - about: [toast, breakfast, food, Cold Pizza]
        menu: false
        say: '"The toast is spoken for. There''s pizza in the Common Room if you''re brave, and Cook does a cocoa."'
      - about: [cook, soup, dining hall, Hot Cocoa, polish, tarnish]
        menu: false
        say: '"Dining Hall''s west of the Cloister. Take the cocoa and leave the soup. I did my buttons in it once, and you could see them from the Observatory."'
      - about: [urn, tea, Professor Dread, corridor]
        menu: false
        say: '"Nobody''s had a drop out of that urn since old Dread. He never put money in it, I know that. Just something out of his top pocket."'
      - about: [Pop Quiz, lecture hall, quad]
        menu: false
        say: '"There''s a Pop Quiz loose in the Lecture Hall. Only ever asks about the Quad, so count the sides on your way through."'
      - about: [librarian, astronomer, observatory, invigilator]
        menu: false
        say: '"Librarian''s in the Library, Astronomer''s at the top of the Long Stairs, and the Invigilator''s behind you. No, he isn''t. But you looked."'
      - about: [second-year, sofa, common room]
        menu: false
        say: '"He went in a first-year. We turn him now and then."'
      - about: [time, clock, directions, way, campus, map, university, help, advice]
        menu: false
        say: '"South to the Cloister and read the signpost. The clock only moves when you do, so think as long as you like and walk as little as you can."'
      - about: [hat, bowler hat, jumper]
        menu: false
        say: '"Came with the job. So did the head, some say."'
  Sphinx:
    at: 17
    aliases: [registrar]
    presence: The Sphinx lies along the counter, in a lanyard.
    description: The body of a lion, the wings of an eagle and the reading glasses of someone who closes at noon.
    greeting:
      - { if: { flag: enrolled }, text: '"YOU ARE IN THE SYSTEM, MORTAL. THERE IS NO WAY OUT OF THE SYSTEM."' }
      - '"I USED TO DO RIDDLES," sighs the Sphinx. "NOW IT IS ALL SECURITY QUESTIONS. I SUPPOSE YOU WANT A T-CARD."'
    shrug: '"THAT IS A DIFFERENT WINDOW."'
    topics:
      - about: [T-Card, new card, new T-Card, security question, question, security questions, riddle]
        if: { not: { flag: enrolled } }
        ask:
          question: '"SECURITY QUESTION," booms the Sphinx. "WHAT WAS THE NAME OF YOUR FIRST PET? ONE WORD. THE BOX IS VERY SMALL."'
          answers: [Monday, Monday., Monday!, '"Monday"', say Monday, answer Monday, it was Monday, I think it was Monday, Monday the goldfish]
          wrong: '"THE SYSTEM WILL NOT TAKE THAT. IT WANTS THE NAME, AND NOTHING BUT THE NAME. I USED TO EAT PEOPLE AT THIS POINT, BUT NOW YOU MAY SIMPLY ASK AGAIN." She lowers her voice to a roar. "YOUR FILE SAYS THAT GOLDFISH NUMBER FOUR IS CALLED THURSDAY. AND THAT THERE IS POST FOR YOU AT THE LODGE."'
        say: &right-pet '"MONDAY," agrees the Sphinx. "A FINE NAME FOR A FISH." There is a flash, just as you are about to sneeze, and she pushes a warm new card across the counter with one claw. "SWIPE IT AT THE LIBRARY. DO NOT WASH IT."'
        then: &enrol [{ set: enrolled }, { give: T-Card }, { score: 5 }]
        else: '"ONE EACH. IF YOU HAVE PUT IT DOWN SOMEWHERE, IT IS STILL THERE."'
      - about: [the T, letter T]
        if: { flag: enrolled }
        say: '"IT IS THE ONE RIDDLE I NEVER SOLVED. TRY SAYING IT ALOUD, PROFESSOR DREAD TOLD ME. AND THEN HE WINKED, AND WENT OFF TO HIS URN."'
      - about: [riddle, security question, security questions, question]
        if: { flag: enrolled }
        menu: false
        say: '"RIDDLES WERE FOUND NOT TO BE SECURE. EVERYBODY KNEW THE ONE ABOUT THE LEGS."'
      - about: [pet, first pet, goldfish]
        menu: false
        say: '"I ASK THE QUESTIONS. BUT PEOPLE OFTEN NAME THEM IN SOME SORT OF ORDER."'
      - about: [exam, exam room, corridor, invigilator]
        menu: false
        say: '"SOUTH, THEN EAST. ABANDON NOTHING, FOR YOU WILL NEED ALL THREE."'
      - about: [forms, queue, sand, lanyard, registry]
        menu: false
        say: '"THE SAND IS MINE. THE FORMS WERE HERE WHEN I CAME."'
      - about: [Cheat Sheet, library, turnstile, stacks, Concise Dictionary, books]
        menu: false
        say: '"THE LIBRARY IS TWO STOPS NORTH, AND WILL WANT TO SEE YOUR CARD. IT IS NOTHING PERSONAL. THAT IS MY DEPARTMENT."'
      - about: [Lucky Pen, bursar, magpie]
        menu: false
        say: '"FINANCE IS ONE TREE TO THE WEST. HE HAS HAD ELEVEN OF MINE, AND THEY WERE ON CHAINS."'
      - about: [urn, tea, Professor Dread]
        menu: false
        say: '"A LOVELY MAN. HE DESIGNED THE CARD AND THE URN IN THE SAME AFTERNOON."'
      - about: [Pop Quiz, lecture hall]
        menu: false
        say: '"AN AMATEUR. IT HAS ONE QUESTION, AND THE ANSWER IS IN THE QUAD."'
    gifts:
      - { item: T-Card, keep: true, say: '"SOME OF MY BEST WORK. I WAITED ALL MORNING FOR THAT SNEEZE."' }
  Librarian:
    at: 7
    presence: The Librarian is here, stamping things very softly.
    description: She can hear a corner being folded down at two hundred yards.
    greeting:
      - { if: { flag: climbed }, text: '"Both books back," she whispers, "and used properly. I may cry later, quietly."' }
      - '"Yes?" she whispers. It is the loudest thing that has happened all week.'
    shrug: '"Have you tried looking it up?"'
    topics:
      - about: [Cheat Sheet, stacks, ladder, shelf, motto]
        say:
          - { if: { flag: climbed }, text: '"I had it down as Fiction, but I hope to be proved wrong."' }
          - '"Your Cheat Sheet? I shelved it. In the Stacks, rather high, and the ladder is out on loan. You will need to stand on something. Two great books would do it."'
      - about: [great books, books, atlas, dictionary]
        say:
          - { if: { flag: climbed }, text: '"Leave them just where they are. I have always wanted to see the top of Fiction."' }
          - '"The Pocket Atlas is in the Observatory: east, then north. The Concise Dictionary is in the Lecture Hall: east, then south twice. Bring both to the Stacks, one at a time. I have seen what happens otherwise."'
      - about: [turnstile, T-Card]
        say:
          - { if: { flag: swiped }, text: '"It likes you. It doesn''t spin like that for everyone."' }
          - '"One swipe of a T-Card and it is yours for the day. They issue them at the Registry, two stops south."'
      - about: [exam, student, revision]
        menu: false
        say: '"He has been on that page since Lent," she whispers. "You will do better. You have got as far as standing up."'
      - about: [Lucky Pen, bursar, magpie]
        menu: false
        say: '"Pens are not allowed in here. Lost ones go to the Bursar, in the Old Oak, whether or not they were lost."'
      - about: [Odd Sock, founder, statue]
        menu: false
        say: '"She chose the motto herself. It is all on her plaque, just outside, along with the sad business of the sock."'
      - about: [astronomer, observatory, lecture hall, fines]
        menu: false
        say: '"Nineteen years overdue. She says that it is nothing, astronomically."'
    gifts:
      - { item: Pocket Atlas, keep: true, say: '"Not on my desk, it has only just recovered. Take it north to the Stacks and put it on the floor."' }
      - { item: Concise Dictionary, keep: true, say: '"Welcome home," she whispers to it. "Take it north to the Stacks and put it on the floor."' }
      - { item: Cold Pizza, keep: true, say: "She looks at the pizza. She looks at the books. You put it away and apologise to both." }
  Astronomer:
    at: 5
    presence: The Astronomer is here in her pyjamas, up very late.
    description: She has not seen a lunchtime in nineteen years, and regards it as theoretical.
    greeting: '"Good night," she says warmly. "Or whatever you people call it."'
    shrug: '"Is it less than four light years away? Not my field."'
    topics:
      - about: [Pocket Atlas, book]
        say: '"Oh, it can go back to the Stacks. Dreadfully local. I only borrowed it to stand on."'
      - about: [exam, stars, nerves]
        say: '"Whenever I am nervous, I remember that in five billion years the sun will swallow all the marking. You will be fine, dear."'
      - about: [telescope, dome, sky, sun]
        menu: false
        say: '"It has slipped, and I get nothing but that oak. Do have a look. There is a magpie in it with somebody''s pen."'
      - about: [comet]
        menu: false
        say: '"2061, dear, in July. I have set an alarm."'
      - about: [planet, chart, discoveries, moon]
        menu: false
        say: '"We had a lovely planet once. I have never allowed a duster in here since."'
      - about: [Concise Dictionary, Cheat Sheet, stacks, library, ladder]
        menu: false
        say: '"For a high shelf you want the Atlas and the Dictionary both. The Dictionary was last observed in the Lecture Hall, not moving."'
      - about: [Lucky Pen, magpie, bursar, oak]
        menu: false
        say: '"Small, bright, and in orbit round a magpie. The Old Oak, dear."'
    gifts:
      - { item: Hot Cocoa, keep: true, say: '"How kind, but I should be asleep before you reached the stairs, and there is a comet due in 2061. You keep it."' }
      - { item: Pocket Atlas, keep: true, say: '"No, no, I have finished with the Earth. Take it to the Stacks."' }
  Cook:
    at: 9
    aliases: [chef]
    presence: The Cook is here, keeping the soup at arm's length.
    description: A kind face, and no eyebrows.
    greeting: '"Exam, is it? Cocoa''s on the house, pet. Don''t have the soup, I''m fond of you."'
    shrug: '"If it isn''t hot or on a tray, pet, I wouldn''t know."'
    topics:
      - about: [soup, ladle, polish, trophy, tarnish]
        say: '"Nobody''s eaten it in years. I keep it on for the cutlery. One dip and the blackest old silver comes up like new."'
        then: { set: soup-tip }
      - about: [Hot Cocoa]
        say: '"Save it until something''s pecked you. It stays hot. I stand it near the soup."'
      - about: [food, breakfast, lunch, Cold Pizza, cabbages, garden, menu]
        menu: false
        say: '"There''s soup and there''s cocoa, pet, and only one of them is food."'
      - about: [exam, nerves, tea, urn]
        menu: false
        say: '"What you want before an exam is a cup of tea. There''s an urn right by the door, if you can find what it takes."'
      - about: [Lucky Pen, bursar, magpie]
        menu: false
        say: '"He''s had all my teaspoons. Show him anything brighter and he''ll drop whatever he''s holding."'
      - about: [Goose, ducks, boathouse]
        menu: false
        say: '"I looked at that Goose once, near Christmas, and it looked back. I curtsy now."'
      - about: [deans, portraits, eyebrows, Colin, chemistry lab]
        menu: false
        say: '"They all leaned over the pot, pet. So did I, the once."'
    gifts:
      - item: Tarnished Trophy
        keep: true
        say: '"Ooh, that wants a dip in the soup. Go on, pet, it won''t bite. Not if you''re quick."'
        then: { set: soup-tip }
      - { item: Gleaming Trophy, keep: true, say: '"Look at that," says the Cook, shading her eyes. "And the critics called it thin. Mind that magpie doesn''t see it, pet."', then: { set: swap-tip } }
  Bursar:
    at: 16
    aliases: [magpie, bird]
    presence: The Bursar, who is a magpie, looks down to see what you are worth.
    description: He was appointed by mistake, and the books have balanced ever since.
    greeting:
      - { if: { flag: traded }, text: '"Not now," says the Bursar, gazing into the trophy. "I am in a meeting."' }
      - '"If it is about the pen," says the Bursar, "it is an asset now. But I would swap it for something shinier."'
    shrug: '"Does it shine? Then I fail to see the relevance."'
    topics:
      - about: [Lucky Pen, swap, trade]
        say:
          - { if: { flag: traded }, text: '"All sales are final."' }
          - '"Bring me something shinier and it is yours. I have long had my eye on the trophy in the Boathouse, south of the pond, but they have let it go so dull. And there is the Goose."'
        then: { set: swap-tip }
      - about: [polish, trophy, shiny things, something shinier, tarnish]
        if: { not: { flag: traded } }
        say: '"I have paid the Chemistry Lab for eleven years to invent a polish. Lately they have stopped meeting my eye. I should like to know what is on that blackboard."'
      - about: [Goose, boathouse]
        menu: false
        say: '"South of the pond. It has tenure, so I can''t cut it. I am told that one bows."'
      - about: [nest, money, fees, pension fund, finance, teaspoons, bottle tops]
        menu: false
        say: '"Teaspoons are steady and bottle tops are up. Your fees are that bit of foil."'
      - about: [chemistry lab, blackboard, soup]
        menu: false
        say: '"East of the Founder. They have written something on the blackboard, and they stand in front of it when I call."'
      - about: [exam, T-Card, Cheat Sheet]
        menu: false
        say: '"Paper and plastic. I do not follow those markets."'
    gifts:
      - item: Gleaming Trophy
        menu: { flag: swap-tip }
        say: &swap The Bursar looks into the trophy and sees the most beautiful magpie in the world. "Oh," he says, in a small voice. He kicks your pen out of the nest without even asking for a receipt.
        then: [{ set: traded }, { give: Lucky Pen }, { score: 5 }]
      - item: Tarnished Trophy
        keep: true
        menu: { flag: swap-tip }
        say: '"Right shape," says the Bursar, "but I can''t see my face in it. Get it polished. What else do I fund a Chemistry Lab for?"'
        then: { set: swap-tip }
      - { item: T-Card, keep: true, say: '"Laminated," says the Bursar, "is not the same as shiny."' }
      - { item: Lucky Pen, keep: true, say: '"That old thing? I have moved into trophies."' }
  Invigilator:
    at: 21
    # Arriving with everything ends the game, and the ending introduces him.
    if:
      not:
        all:
          - any: [{ has: T-Card }, { here: T-Card }]
          - any: [{ has: Cheat Sheet }, { here: Cheat Sheet }]
          - any: [{ has: Lucky Pen }, { here: Lucky Pen }]
    presence: The Invigilator is here, in shoes chosen for their squeak.
    description: He has been practising walking slowly past people all year.
    greeting:
      - { if: { not: { flag: enrolled } }, text: '"No T-Card, no exam. The Registry is west, then north. There is still time, and I say that as someone who enjoys it when there isn''t."' }
      - { if: { not: { flag: climbed } }, text: '"You are allowed one Cheat Sheet, and I insist that you have it. Have you tried the Library?"' }
      - { if: { not: { flag: traded } }, text: '"And what were you going to write with? No, I can''t lend you one. The Bursar has had them all. Try the Old Oak."' }
      - '"Card, sheet and pen, all in this room at once. You have had all three, so I suggest you think where you put them down."'
    shrug: '"I can''t answer that. I can bring you more paper."'
    topics:
      - about: [exam, paper, rules]
        say: '"It begins when your T-Card, Cheat Sheet and Lucky Pen are all here. You may leave things on your desk. I shall stare at them for you."'
      - about: [T-Card, registry, sphinx]
        menu: false
        say: '"From the Registry: west, then north. The Sphinx and I trained together."'
      - about: [Cheat Sheet, library]
        menu: false
        say: '"One page. Anything left lying about ends up in the Library, usually on a high shelf."'
      - about: [Lucky Pen, bursar, magpie]
        menu: false
        say: '"Candidates supply their own pens, and the Bursar collects them. The Old Oak."'
      - about: [time, clock, shoes, desk]
        menu: false
        say: '"There is less time than there was." He shifts his weight, and a shoe agrees.'
      - about: [urn, tea, Professor Dread]
        menu: false
        say: '"Candidates may take tea in the corridor. None has worked out how."'

locks:
  - into: 4
    from: 7
    until: { flag: swiped }
    say:
      - { if: { has: T-Card }, text: "The turnstile catches you in the middle. It wants you to swipe your T-Card." }
      - The turnstile catches you in the middle. The Stacks are for people with a T-Card, and those come from the Registry.
  - { into: 4, from: 3, say: "A solid wall. From the other side, somebody shushes the dryer." }
  - { into: 3, from: 4, say: "That way is solid poetry." }
  - { into: 5, from: 4, say: "That way is solid poetry." }
  - { into: 4, from: 5, say: "That way is a long drop onto the Library roof. The stairs are south." }
  - { into: 21, from: 18, say: "The Exam Room is behind that wall, but lectures have never led directly to exams. Go round by the Registry, west." }
  - { into: 18, from: 21, say: "A wall. It is too late to go to the lectures now." }

# Other words for steps that the grid already has.
exits:
  - { from: 2, to: 6, menu: false, name: &down [down, downstairs, go down stairs, climb down, climb down stairs, descend stairs, take stairs, use stairs, climb stairs] }
  - { from: 6, to: 2, menu: false, name: &up [up, upstairs, go up stairs, climb up, climb up stairs, climb steps, take stairs, use stairs, climb stairs] }
  - { from: 7, to: 8, menu: false, name: *up }
  - { from: 13, to: 8, menu: false, name: *up }
  - { from: 8, to: 5, menu: false, name: *up }
  - { from: 5, to: 8, menu: false, name: *down }
  - { from: 8, to: 13, menu: false, name: [down, downstairs, go down stairs, climb down, climb down stairs, descend stairs] }
  - { from: 15, to: 19, menu: false, name: [follow footprints, follow webbed footprints] }

rules:
  # Reading a clue sets a flag that only the menu and the tasks look at.
  - { command: examine note, at: 1, say: *note, then: [{ set: read-note }, { set: card-lead }, { set: sheet-lead }] }
  - { command: examine noticeboard, at: 2, say: *notices, then: { set: lint-tip } }
  - { command: examine sign, at: 3, say: *lint-sign, then: { set: lint-tip } }
  - { command: examine plaque, at: 12, say: *plaque, then: { set: sock-tip } }
  - { command: examine nest, at: 16, if: { not: { flag: traded } }, say: *nest, then: { set: swap-tip } }
  - { command: examine nameplate, at: 16, say: *nameplate, then: { set: swap-tip } }
  - { command: examine T-Card, if: { has: T-Card }, say: *card, then: { set: cup-tip } }

  # The T-Card: the Sphinx also takes an answer that is called out after her question has closed.
  - command: [say Monday, Monday, answer Monday, tell Sphinx Monday, say Monday to Sphinx]
    at: 17
    if: { not: { flag: enrolled } }
    say: *right-pet
    then: *enrol
    else: '"YES. WE HAVE ESTABLISHED THAT."'
  - command: [Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, say Tuesday, say Wednesday, say Thursday, say Sunday]
    at: 17
    if: { not: { flag: enrolled } }
    say: '"RIGHT WEEK," says the Sphinx. "WRONG FISH."'
  - command: [take T-Card, take new card, buy T-Card, answer, answer question, answer Sphinx]
    at: 17
    if: { not: { flag: enrolled } }
    say: A paw the size of a cushion comes down on the counter. "ASK ME ABOUT THE T-CARD. THERE IS A PROCEDURE."

  # The Cheat Sheet: a turnstile, then two books that can't be carried together.
  - command: [swipe T-Card, use T-Card, use T-Card on turnstile, swipe T-Card on turnstile, swipe T-Card at turnstile, swipe T-Card in turnstile, put T-Card in turnstile, put T-Card in slot, insert T-Card, scan T-Card, tap T-Card, tap T-Card on turnstile, tap T-Card at turnstile, scan T-Card on turnstile, scan T-Card at turnstile, insert T-Card in turnstile, put T-Card on turnstile, swipe T-Card through turnstile, show T-Card, show T-Card to Librarian, give T-Card to Librarian, use turnstile, open turnstile, unlock turnstile, swipe]
    at: 7
    if: { all: [{ has: T-Card }, { not: { flag: swiped } }] }
    menu: true
    say: The turnstile compares you with the photo, waits until you look about to sneeze, and clicks open for good. The Stacks are north.
    then: { set: swiped }
    else:
      - { if: { flag: swiped }, text: "The turnstile is already open. The Stacks are north." }
      - You need a T-Card in your hand for that. They come from the Registry.
  - command: [climb books, stack books, pile books, pile up books, use books, stand on books, stand on great books, climb on books, climb, climb up, stand on Atlas, stand on Dictionary, climb Atlas, climb Dictionary, climb on Atlas, climb on Dictionary, use Atlas, use Dictionary, stack Atlas, stack Dictionary, put Atlas on Dictionary, put Dictionary on Atlas, stack Atlas on Dictionary, stack Dictionary on Atlas, use Atlas on Dictionary, use Dictionary on Atlas, use Atlas on high shelf, use Dictionary on high shelf, take Cheat Sheet, reach Cheat Sheet, reach for Cheat Sheet, take high shelf]
    at: 4
    if:
      all:
        - &atlas-near { any: [{ here: Pocket Atlas }, { has: Pocket Atlas }] }
        - &dictionary-near { any: [{ here: Concise Dictionary }, { has: Concise Dictionary }] }
    menu: true
    say: You heave one book onto the other and climb up. It is the furthest that either subject has ever got you. At full stretch, in a light drizzle, your fingers close on the page.
    then: [{ remove: Pocket Atlas }, { remove: Concise Dictionary }, { set: climbed }, { give: Cheat Sheet }, { score: 10 }]
    # Silent once it is solved, so that a Cheat Sheet dropped here can be taken again.
    else:
      - { if: { here: Pocket Atlas }, text: "You stand on top of the world, and are still one book short. The Atlas can stay where it is; bring the Dictionary to join it." }
      - { if: { here: Concise Dictionary }, text: "You stand on the Dictionary, and words fail you by about one book. It can stay where it is; bring the Atlas to join it." }
      - { if: *atlas-near, text: "You stand on top of the world, and are still one book short. Drop the Atlas here and fetch the Dictionary from the Lecture Hall." }
      - { if: *dictionary-near, text: "You stand on the Dictionary, and words fail you by about one book. Drop it here and fetch the Atlas from the Observatory." }
      - { if: { not: { flag: climbed } }, text: "It is far out of reach, and slim volumes of verse will not bear your weight. You need two really thick books. The Librarian will know where they are." }
  - { command: [climb books, stand on books, climb, climb pile, stand on pile], at: 4, if: { flag: climbed }, say: "You have already been to the top of Fiction. It ends happily." }
  - { command: [return Atlas, return Dictionary, return Atlas to Librarian, return Dictionary to Librarian, return books], at: 7, if: { any: [{ has: Pocket Atlas }, { has: Concise Dictionary }] }, say: '"To the Stacks, please," whispers the Librarian. "North, and on the floor. The returns trolley has a family."' }
  - { command: &stand [stand on Atlas, stand on Dictionary, climb Atlas, climb Dictionary, climb on Atlas, climb on Dictionary], at: 5, if: &book-near { any: [*atlas-near, *dictionary-near] }, say: &taller "You are briefly taller, with nothing to show for it. It would do more good in the Stacks." }
  - { command: *stand, at: 7, if: *book-near, say: *taller }
  - { command: *stand, at: 8, if: *book-near, say: *taller }
  - { command: *stand, at: 13, if: *book-near, say: *taller }
  - { command: *stand, at: 18, if: *book-near, say: *taller }
  - { command: [use ladder, climb ladder, take ladder, find ladder], at: 4, say: "There is no ladder, only a label, and it would not take your weight." }
  - { command: [put Atlas on shelves, put Dictionary on shelves, put Atlas on high shelf, put Dictionary on high shelf, shelve Atlas, shelve Dictionary, return Atlas, return Dictionary], at: 4, if: { not: { flag: climbed } }, say: "It would be more use on the floor, under your feet. Just drop it." }
  - command: [climb shelves, climb high shelf, jump, shake shelves]
    at: 4
    say: '"No," whispers the Librarian, from another room, and you find that you have stopped.'
  - command: [jump turnstile, jump over turnstile, climb turnstile, climb over turnstile]
    at: 7
    say: The Librarian looks at you. You decide that you were only stretching.
  - { command: [shout, scream, sing], at: 7, say: "The Librarian looks at you. You decide that you were only yawning." }

  # The Lucky Pen: find a trophy, polish it, swap it.
  - { command: examine ladle, at: 9, say: *ladle, then: { set: soup-tip } }
  - { command: examine blackboard, at: 13, say: *blackboard, then: { set: soup-tip } }
  - command: [dip Tarnished Trophy in soup, dip Tarnished Trophy, dip Tarnished Trophy into soup, dunk Tarnished Trophy, dunk Tarnished Trophy in soup, put Tarnished Trophy in soup, put Tarnished Trophy into soup, drop Tarnished Trophy in soup, use Tarnished Trophy on soup, use soup on Tarnished Trophy, use ladle on Tarnished Trophy, pour soup on Tarnished Trophy, wash Tarnished Trophy in soup, clean Tarnished Trophy with soup, clean Tarnished Trophy in soup, polish Tarnished Trophy with soup, polish Tarnished Trophy in soup]
    at: 9
    if: { has: Tarnished Trophy }
    menu: { flag: soup-tip }
    say: &dip You lower the trophy into the soup. There is a hiss, a short scream from the tarnish, and it comes out so bright that the deans seem to squint. "And that's the mild," says the Cook.
    then: &polish [{ remove: Tarnished Trophy }, { set: soup-tip }, { set: polished }, { give: Gleaming Trophy }, { score: 5 }]
    else:
      - { if: { flag: polished }, text: "Once was plenty. Any longer and it would be an egg cup." }
      - A good thought, but you would need to be holding the trophy.
  - command: [polish Tarnished Trophy, clean Tarnished Trophy, wash Tarnished Trophy, use Tarnished Trophy, use soup, use ladle]
    at: 9
    if: { all: [{ has: Tarnished Trophy }, { flag: soup-tip }] }
    say: *dip
    then: *polish
    else:
      - { if: { not: { flag: soup-tip } }, text: "You are on to something. Take a closer look at that ladle." }
      - { if: { not: { flag: polished } }, text: "The soup is ready when you are. Bring it something tarnished." }
  - command: [dip Gleaming Trophy in soup, dip Gleaming Trophy, put Gleaming Trophy in soup, polish Gleaming Trophy, wash Gleaming Trophy, clean Gleaming Trophy]
    if: { has: Gleaming Trophy }
    say: Any shinier and it would need a licence. Go and show the Bursar.
  - command: [use flasks, use polish, use flasks on Tarnished Trophy, use Tarnished Trophy on flasks, dip Tarnished Trophy in flasks, polish Tarnished Trophy, clean Tarnished Trophy, take polish]
    at: 13
    say: Nothing in here has ever polished anything. The blackboard tells the whole sad story.
  - command: [wash Tarnished Trophy, wash Tarnished Trophy in pond, dip Tarnished Trophy in pond, put Tarnished Trophy in pond, use Tarnished Trophy on pond]
    at: 15
    if: { has: Tarnished Trophy }
    say: Now it is tarnished and wet. You need a liquid with more of a grudge.
  - command: [wash Tarnished Trophy, put Tarnished Trophy in washing machines, use Tarnished Trophy on washing machines, use washing machines, use dryer]
    at: 3
    say: You remember what this place did to your T-Card, and think better of it.
  - command: [polish Tarnished Trophy, clean Tarnished Trophy, wash Tarnished Trophy, rub Tarnished Trophy, shine Tarnished Trophy]
    if: { has: Tarnished Trophy }
    say:
      - { if: { flag: soup-tip }, text: "You rub until your hands go black, and the trophy stays black. This is a job for the Dining Hall soup." }
      - You rub until your hands go black, and the trophy stays black. It needs something fiercer. Have a look round the Dining Hall, or the Chemistry Lab.
  - command: [trade Gleaming Trophy, trade Gleaming Trophy for Lucky Pen, swap Gleaming Trophy, swap Gleaming Trophy for Lucky Pen, swap Gleaming Trophy with Bursar, exchange Gleaming Trophy for Lucky Pen, trade with Bursar, trade, swap, use Gleaming Trophy, show Gleaming Trophy, put Gleaming Trophy in nest]
    at: 16
    if: { has: Gleaming Trophy }
    say: *swap
    then: [{ remove: Gleaming Trophy }, { set: traded }, { give: Lucky Pen }, { score: 5 }]
    else:
      - { if: { has: Tarnished Trophy }, text: &too-dull '"Not until I can see my face in it," says the Bursar. "Get it polished."' }
      - { if: { not: { flag: traded } }, text: '"Shinier than the pen," says the Bursar. "You have nothing of the kind. Not yet."' }
  - command: [trade Tarnished Trophy, trade Tarnished Trophy for Lucky Pen, swap Tarnished Trophy, swap Tarnished Trophy for Lucky Pen, use Tarnished Trophy]
    at: 16
    if: { has: Tarnished Trophy }
    say: *too-dull
  - command: [take Lucky Pen, steal Lucky Pen, take nest]
    at: 16
    if: { not: { flag: traded } }
    say: The Bursar puts one foot on the pen. "Assets are not taken," he says. "They are exchanged. For shinier assets."
    then: { set: swap-tip }
  - command: [climb oak, climb, shake oak, attack Bursar]
    at: 16
    if: { not: { flag: traded } }
    say: The Bursar watches you get one foot off the ground, then mentions, very quietly, your fees. You get down. It will have to be a swap.
    then: { set: swap-tip }

  # Monsters can be beaten with manners, too.
  - command: [bow to Goose, bow, curtsy, curtsey, curtsy to Goose, bow down, bow to Doctor Goose]
    at: 19
    if: { fighting: goose }
    menu: true
    say: You bow. "Doctor," you add. The Goose, who only ever wanted to be asked to things, inclines its neck and processes out.
    then: [{ rout: goose }, { score: 5 }]
    else: You bow to the boat. It is the most respect it has ever had.
  - command: [honk, honk at Goose, talk to Goose, feed Goose, feed Cold Pizza to Goose, pet Goose, give Cold Pizza to Goose, throw Cold Pizza at Goose, use Cold Pizza on Goose, give Hot Cocoa to Goose]
    at: 19
    if: { fighting: goose }
    say: '"HONK," says the Goose, citing its own earlier work. It is waiting for a bow.'
  - { command: [bow, bow to Goose, bow to ducks], at: 15, say: "Good form. Save it for the Goose, south." }
  - command: [empty lint trap, empty trap, empty dryer, clean lint trap, clean trap, clear lint trap, open lint trap, empty lint trap of dryer]
    at: 3
    if: { fighting: lint }
    menu: { flag: lint-tip }
    say: You duck under a woolly arm, slide out the trap and peel off fifty years in one piece. The Lint Monster takes its first deep breath since 1974, hands you the thing it was wearing as a heart, and drifts out of the window to become a cloud.
    then: [{ rout: lint }, { score: 5 }]
    else: It is as empty as it will ever be. Somebody else can do it next time.
  - command: [give Cold Pizza to Lint Monster, give Cold Pizza to monster, feed Cold Pizza to Lint Monster, feed Cold Pizza to monster, throw Cold Pizza at monster, use Cold Pizza on monster, feed Lint Monster, feed monster, feed laundry, talk to Lint Monster, talk to monster]
    at: 3
    if: { fighting: lint }
    say: The Lint Monster wheezes that it could not manage another thing, and points at the sign on the dryer.
  - command: [answer Pop Quiz, answer quiz, answer, answer it, take quiz, take Pop Quiz, do quiz]
    at: 18
    if: { fighting: quiz }
    menu: true
    ask:
      question: '"Question 1 of 1. How many sides has the Muddlecombe Quad? One word. Do not show your working."'
      answers: ["5", five, 5 sides, five sides]
      wrong: '"See me," hisses the Pop Quiz. "I can mark only the number, on its own, as observed in the Quad." Type "answer" for another go.'
    say: The Pop Quiz goes limp with joy. Nobody has ever done the reading. It gives you a gold star and flutters away.
    then: [{ rout: quiz }, { set: starred }, { score: 5 }]
  - { command: [examine gold star, examine star], if: { flag: starred }, say: "It is stuck to your jumper, and you are prouder of it than you will be of the degree." }
  - command: [take gold star, take star, give gold star to Bursar, give star to Bursar, show gold star to Bursar, show star to Bursar]
    if: { flag: starred }
    say: You earned that star, and it is staying on your jumper. Besides, it is only paper.

  # Two secrets. Together they earn the best ending.
  - command: [put Odd Sock on statue, give Odd Sock to statue, use Odd Sock on statue, use Odd Sock, give Odd Sock, return Odd Sock, return Odd Sock to statue, place Odd Sock on statue]
    at: 12
    if: { has: Odd Sock }
    menu: { flag: sock-tip }
    say: You work the sock over five bronze toes. They wiggle. Far above you a voice like a contented bell says, "Six hundred years I have been standing on that cold plinth. Bless you, {hero}."
    then: [{ remove: Odd Sock }, { set: socked }, { score: 5 }]
    else:
      - { if: { flag: socked }, text: "She has a full set now." }
      - You have no sock that would fit. Hers went missing in the Laundry.
  - command: [use T-Card on urn, use T-Card, swipe T-Card, swipe T-Card through urn, put T-Card into urn, tea, swipe T-Card on urn, swipe T-Card in urn, put T-Card in urn, insert T-Card, insert T-Card in urn, insert T-Card into urn, tap T-Card, tap T-Card on urn, use urn, make tea, take tea, drink tea]
    at: 20
    if: { all: [{ has: T-Card }, { not: { flag: tea } }] }
    menu: { all: [{ flag: urn-tip }, { flag: cup-tip }] }
    say: The urn shudders, clears its throat and pours one perfect cup. T-Card. Tea card. It has been a tea card all along. You drink it under the Professor's kind eye, and for the first time today your shoulders come down.
    then: [{ set: tea }, { heal: 20 }, { score: 5 }]
    else:
      - { if: { flag: tea }, text: "Good for one cup, it said, and it was." }
      - The urn hums expectantly. Its slot is the size of a card, and you are not holding one.
  - { command: examine urn, at: 20, if: { not: { flag: tea } }, say: *urn, then: { set: urn-tip } }

  - command: [sleep, go to sleep, go back to sleep, go to bed, go back to bed, use bed, lie down, lie on bed, lie down on bed, lie in bed, lie down in bed, get in bed, get into bed, nap]
    at: 1
    ask:
      question: Go back to bed and miss the exam? That ends the game. (yes or no)
      answers: ["yes", "y"]
      wrong: You stay upright. The goldfish nods.
    then: { end: duvet }

  # The rest change nothing.
  - { command: [talk to goldfish, pet goldfish], at: 1, say: "Thursday says \"O\", which is about the mark you are heading for. She means it kindly." }
  - { command: feed goldfish, at: 1, say: "You sprinkle a few flakes. That is one of you who has had breakfast." }
  - { command: take goldfish, at: 1, say: "Thursday has already taken this course, and does not care to go again." }
  - { command: take note, at: 1, say: "Night Me used a great deal of tape. You can read it where it is." }
  - { command: [open door, leave room, get up, wake up, get dressed], at: 1, say: "You are as up and as dressed as you are going to get, and the door is open. Go east." }
  - { command: make bed, at: 1, say: "Now? Now you want to make the bed?" }
  - { command: [sit, sit down, sit on sofa, use sofa], at: 2, say: "\"Don't,\" says the second-year. \"I only came in for my charger.\"" }
  - { command: [talk to second-year, help second-year], at: 2, say: "\"I'm fine,\" says the second-year. \"There's a lecturer in here. I'm getting a lot done.\"" }
  - { command: [pull second-year, rescue second-year, free second-year], at: 2, say: "You pull. The sofa pulls harder. \"Leave it,\" says the second-year. \"I've just got comfortable.\"" }
  - { command: [ask second-year about laundry, ask second-year about growling, ask second-year about monster, ask second-year about noise, ask second-year about lint], at: 2, say: "\"That's the lint,\" says the second-year. \"Somebody should empty the trap. I would, but you see how it is.\"", then: { set: lint-tip } }
  - { command: [talk to lecturer, help lecturer, examine lecturer, talk to visiting lecturer], at: 2, say: "From deep in the sofa, a muffled voice says that it will take questions at the end." }
  - { command: [look behind cushions, look under cushions, examine cushions, search cushions, lift cushions, look behind sofa, look under sofa, search sofa], at: 2, say: "You lift a cushion. A hand passes you a reading list, and pulls the cushion shut again." }
  - { command: [listen, listen to growling, listen to growl, listen to laundry, examine growling], at: 2, if: { not: { defeated: lint } }, say: "From the east, a growl with a wheeze in it, and a zip going round and round." }
  - { command: [listen, listen to dryer, listen to growling], at: 3, if: { not: { defeated: lint } }, say: "Up close it is less of a growl and more of a blocked nose." }
  - { command: [use telescope, look through telescope, look in telescope], at: 5, say: *telescope }
  - { command: take postcard, at: 6, say: "\"Read it here,\" says the Porter. \"I haven't finished with it.\"" }
  - { command: [take keys, take toast], at: 6, say: "\"No,\" says the Porter, comfortably." }
  - { command: [talk to student, help student], at: 7, say: "\"It's all important,\" he whispers, highlighting your sleeve." }
  - { command: count steps, at: 8, say: "213. You decide not to tell the Mathematics Department." }
  - { command: [drink soup, taste soup, take soup, smell soup], at: 9, say: "\"Not on an exam day, pet,\" says the Cook. \"It's for putting things in, not for putting in things.\"" }
  - { command: [dip Lucky Pen in soup, dip T-Card in soup, dip Cheat Sheet in soup, dip Odd Sock in soup, dip Cold Pizza in soup, put T-Card in soup, put Odd Sock in soup], at: 9, say: "\"Only if you never want to see it again, pet,\" says the Cook." }
  - { command: take ladle, at: 9, say: "You pull. The soup pulls back. If you want something shiny, you will have to bring it here and dip it." }
  - { command: [walk on lawn, step on lawn, stand on lawn, sit on lawn, touch lawn, cross lawn], at: 11, say: "You lift one foot. Two buildings away, the Porter says, \"I wouldn't.\"" }
  - { command: count sides, at: 11, say: "Five. A passing professor asks you to keep your voice down." }
  - { command: [talk to statue, climb statue, tickle statue], at: 12, say: "She remains unmoved. It is the main thing about her." }
  - { command: [drink flasks, mix flasks, take flasks], at: 13, say: "You glance at the new ceiling, and put your hands in your pockets." }
  - { command: talk to scarecrow, at: 14, say: "He hears you out without interrupting. It is the best supervision you have had all year." }
  - { command: take scarecrow, at: 14, say: "He worked seven years for that gown, and the crows have only just begun to respect it." }
  - { command: [take cabbages, eat cabbages], at: 14, say: "It has come so far. You can't." }
  - { command: [swim, swim in pond, jump in pond, paddle], at: 15, say: "You are already in over your head." }
  - { command: [feed ducks, talk to ducks, quack], at: 15, say: "The ducks glance at the Boathouse. They can't be seen talking to you." }
  - { command: [feed Cold Pizza to ducks, give Cold Pizza to ducks, throw Cold Pizza to ducks, throw Cold Pizza at ducks, use Cold Pizza on ducks, feed ducks Cold Pizza], at: 15, if: { has: Cold Pizza }, say: "The ducks live on a campus. They know how old that pizza is." }
  - { command: [join queue, queue, queue up, stand in queue, wait in queue, get in queue], at: 17, say: "You stand between the ropes, and are at once both first and last. \"NEXT,\" says the Sphinx, with relish." }
  - { command: [fill in form, fill out form, fill form, complete form, sign form, take form], at: 17, say: "You get as far as box 1, which asks for the number of the form that allowed you this form. It may be quicker to talk to the Sphinx." }
  - { command: [turn on projector, switch on projector, turn off projector, use projector, fix projector], at: 18, say: "You press the button. It thinks hard, and says NO SIGNAL in French." }
  - { command: [row, row boat, use boat, take boat], at: 19, say: "The boat is already at both ends of anywhere it could go." }
  - { command: take oars, at: 19, say: "That would leave six, and they would have no excuse." }
  - { command: [sit, sit down, sit at desk, turn over paper, take paper, take exam, start exam, sit exam], at: 21, say: "Squeak, go the shoes. \"T-Card, Cheat Sheet and Lucky Pen first, please.\"" }
  - { command: [use Cheat Sheet, revise, cheat], if: { has: Cheat Sheet }, say: "You read a line and find that you know it. This has never happened before.", else: "With what? That is rather the problem." }
  - { command: [use Lucky Pen, click Lucky Pen], if: { has: Lucky Pen }, say: "Click. You feel four per cent luckier." }
  - { command: [wear Odd Sock, put on Odd Sock, try on Odd Sock], if: { has: Odd Sock }, say: "It comes up to your hip. Somebody on this campus has a much bigger foot, and a much colder one." }
  - command: [examine jumper, turn jumper, turn jumper right way out, turn jumper right way round, fix jumper, take off jumper, wear jumper]
    say: Your jumper is inside out. You have a look at the other side, and leave it as it is.
  - { command: [listen], say: "All over campus, the sound of people turning pages faster than they can read." }
  - { command: [what time is it, "what's the time", what is the time, time, check time, check watch], say: "Later than you would like. The clocks here move only when you do, and \"score\" counts the moves." }
  - { command: [panic, cry, scream, shout], say: "You take a moment to panic. It costs no moves, and you feel better for it." }
  - { command: [sing, dance, whistle], say: "You give them the college song, with the actions. A window closes." }
  - { command: [wait, sleep, nap, rest], say: "Time declines to pass. It is waiting for you to go first." }
  - { command: [wave], say: "That's the spirit. To get something out of a person, \"talk to\" them." }
  - { command: [xyzzy, plugh], say: "A hollow voice says, \"Not on the syllabus.\"" }
  - every: 27
    say:
      - { if: { all: [{ flag: climbed }, { flag: traded }] }, text: "The clock tower bongs, in a tone of grudging respect." }
      - { if: { flag: traded }, text: "Somewhere a magpie is singing to its own reflection." }
      - { if: { flag: enrolled }, text: "A tour group passes. \"And here,\" says the guide, \"is a student in the wild. No flash, please.\"" }
      - The clock tower clears its throat, meaningfully.

tasks:
  - { text: "Read the note on your door.", if: { any: [{ flag: read-note }, { not: { visited: 2 } }] }, done: { flag: read-note } }
  - { text: "Get a new T-Card at the Registry.", if: { any: [{ flag: card-lead }, { visited: 17 }] }, done: { flag: enrolled } }
  - { text: "Look for your Cheat Sheet in the Library.", if: { flag: sheet-lead, not: { visited: 7 } }, done: { visited: 7 } }
  - { text: "Get through the Library's turnstile.", if: { visited: 7 }, done: { flag: swiped } }
  - { text: "Find a way to reach the high shelf in the Stacks.", if: { visited: 4 }, done: { flag: climbed } }
  - { text: "See a bird about your Lucky Pen, at the Old Oak.", if: { any: [{ flag: read-note }, { visited: 16 }] }, done: { any: [{ flag: swap-tip }, { flag: traded }] } }
  - { text: "Bring the Bursar something shinier than your Lucky Pen.", if: { flag: swap-tip }, done: { flag: traded } }

warnings:
  30: The clock tower strikes the quarter. All over campus, better-prepared people are setting off.
  15: The exam bell begins to ring. If you are going to hurry, this is the part for it.
  5: From the south-east comes a slow squeak of shoes. Somebody is walking over to shut the Exam Room door.

endings:
  honours:
    result: win
    on: goal
    if: { all: [{ flag: socked }, { flag: tea }] }
    text: |-
      You reach the Exam Room with card, sheet and pen, full of tea and blessed by a statue. Your desk does not even wobble. You turn over the paper.
      "Question 1. Did you bring everything? (90 marks.) Question 2. Did you stop to be kind, and have something hot to drink? (10 marks.)"
      It is the first perfect score in six hundred years. At graduation the Founder is seen to tap one striped foot, Gran cries, and the Goose, in front of everybody, bows to {hero}.
  pass:
    result: win
    on: goal
    text: |-
      You sit down in the Exam Room with card, sheet and pen. An invigilator looks for something wrong, and squeaks sadly away. You turn over the paper.
      "Question 1. Did you bring everything? (90 marks.)"
      You click the Lucky Pen, consult the Cheat Sheet to be safe, and write "Yes." Question 2 is something about a sock and a hot drink, but never mind: you have passed, {hero}. Gran tells the whole pond.
  so-close:
    result: lose
    on: moves
    if: { all: [{ has: T-Card }, { has: Cheat Sheet }, { has: Lucky Pen }] }
    text: The last bell rings, and far too nearby a door clicks shut. You stand there with card, sheet and pen, the best-prepared person ever to miss Introduction to Being Prepared. The department asks if it may use you as a case study.
  late:
    result: lose
    on: moves
    text: The last bell rings, and two hundred papers turn over without you. The Porter finds you on a step and hands you half his toast. "Resit's in August, {hero}," he says. "I failed it twice myself. Never did find the room."
  nurse:
    result: lose
    on: death
    text: You decide to lie down for a bit. You wake in the sick bay with a blanket, a biscuit and a note excusing you from the exam. The nurse has a rubber stamp for it; you are the third today.
  duvet:
    result: lose
    text: You get back into bed, and dream that you have an exam and can't find your pen. What a relief to wake at four in the afternoon and... oh. Thursday swims round to face the wall.

ranks:
  0: Prospective Student
  15: Bewildered Fresher
  45: Promising, If Late
  70: Bachelor of Turning Up
  85: Master of Muddling Through
  100: Doctor of Absolutely Everything
