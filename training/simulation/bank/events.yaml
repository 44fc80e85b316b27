# Model-written and model-labelled.
- name: wedding_venue_enquiry
  description: Enquire about holding a wedding at a country house.
  openers: ["we're looking for a wedding venue", "just got engaged and love your place", "do you host weddings"]
  slots:
    enquirer: {type: text, pool: first_name, description: Partner making the enquiry, called: [my name], ask: ["Who am I speaking to?", "Your first name?"], say: ["I'm {}", "this is {} speaking", "my name's {}"], add: []}
    partner: {type: text, pool: first_name, description: The other partner, called: [partner's name], ask: ["And your partner's name?", "Who are you marrying?"], say: ["I'm marrying {}", "my other half is {}", "my partner's called {}"], add: ["for me and {}"]}
    wedding_date: {type: date, looks: ahead, description: Preferred date, called: [wedding date, big day], ask: ["Do you have a date?", "When's the big day?"], say: ["we want to marry on {}", "the big day is {}", "we've picked {}"], add: ["for {}"]}
    day_guests: {type: integer, range: [20, 140], description: Guests at the ceremony and meal, called: [day guests], ask: ["How many day guests?", "How many for the meal?"], say: ["{} for the sit-down meal", "we'll have {} in the day", "{} at the ceremony"], add: ["with {} day guests"]}
    evening_guests: {type: integer, range: [40, 250], description: Total at the evening party, called: [evening guests], ask: ["How many in the evening?", "Evening numbers?"], say: ["{} in the evening", "the night do will be {}", "{} for the dancing"], add: ["with {} at night"]}
    ceremony_spot: {type: enum, description: Where vows are said, called: [ceremony location], ask: ["Where would you like the ceremony?", "Garden, barn, chapel or orangery?"], say: ["we'd say our vows in the {}", "we love the {}", "hold it in the {}"], add: ["in the {}"],
      values: {garden: [grounds, walled garden], barn: [old barn], chapel: [little church], orangery: [glasshouse, conservatory]}, implied: {garden: ["we want to marry outdoors"], barn: ["somewhere rustic with beams"]}}
    budget: {type: number, range: [3000, 30000], money: true, description: Venue budget, called: [budget], ask: ["What's your budget?", "How much have you set aside?"], say: ["we've saved {}", "our budget is {}", "we can't go past {}"], add: ["for about {}"]}
    exclusive_use: {type: boolean, description: Whole estate hired privately, called: [exclusive use], ask: ["Do you want exclusive use?", "The whole estate to yourselves?"], implied: {"yes": ["we want the place to ourselves", "no other visitors around", "exclusive hire please"], "no": ["we don't mind other visitors", "we only need part of the house", "no need for exclusive use"]}}
  dialogues:
    - |
      U: Hi! I'm Chloe, marrying Sam on 18 September || enquirer=Chloe; partner=Sam; wedding_date=2027-09-18
      A: Congratulations. Numbers?
      U: 70 in the day and another 40 at night || day_guests=70; evening_guests=110
      A: And the ceremony?
      U: outdoors if we can || ceremony_spot=garden
    - |
      A: Do you have a date?
      U: we've been together 9 years so we're in no hurry, any date || wedding_date=dontcare
      A: Exclusive use is 4,000 more.
      U: no we can share. we only have 12000 || exclusive_use=no; budget=12000 || refuse
      U: how many does the barn hold ||  || ask
    - |
      U: chapel, june 12, 50 guests for the meal || ceremony_spot=chapel; wedding_date=2027-06-12; day_guests=50
      U: same number in the evening || evening_guests=50
      U: Alex my fiance prefers the glasshouse so do that || partner=Alex; ceremony_spot=orangery
    - |
      A: August 7 is free.
      U: That's my cousin's wedding. Any others? ||  || refuse, another
      A: August 21.
      U: Yes! Reserve it, and we want the whole place to ourselves || wedding_date=2027-08-21; exclusive_use=yes || agree, book
    - |
      A: So you're Dan and your partner is Mo?
      U: I'm Mo, he's Dan || enquirer=Mo; partner=Dan || refuse
      A: Sorry! Budget?
      U: fifteen thousand || budget=15000
      U: don't write that down actually, his parents may chip in || budget=
- name: photographer_booking
  description: Hire a photographer for an occasion.
  openers: ["I need a photographer", "are you available to take some photos", "looking to book a shoot"]
  slots:
    occasion: {type: enum, description: Type of shoot, called: [occasion], ask: ["What's the occasion?", "What are we shooting?"], say: ["it's for our {}", "you'd be covering the {}", "we need {} photos"], add: ["for our {}"],
      values: {wedding: [marriage ceremony], engagement: [proposal], christening: [baptism], graduation: [commencement], corporate: [company event]}, implied: {wedding: ["we're tying the knot"], graduation: ["my daughter's getting her degree"], engagement: ["I'm going to pop the question"]}}
    shootDate: {type: date, looks: ahead, description: Day of the shoot, called: [date], ask: ["What's the date?", "When is it?"], say: ["it's on {}", "we need you {}", "the event is {}"], add: ["on {}"]}
    coverageStart: {type: time, hours: [8, 16], description: Photographer arrives, called: [start time], ask: ["When should I arrive?", "Starting at?"], say: ["arrive at {}", "start shooting at {}", "we need you there from {}"], add: ["from {}"]}
    coverageEnd: {type: time, hours: [13, 23], after: coverageStart, description: Photographer leaves, called: [finish time], ask: ["Until when?", "What time do I finish?"], say: ["stay until {}", "you can pack up at {}", "we wrap at {}"], add: ["until {}"]}
    location: {type: text, description: Venue, values: [town hall, Botanic Gardens, St Luke's, Grand Hotel, Prospect Park, rowing club, Elm Farm, old lighthouse], called: [venue, location], ask: ["Where is it?", "Which venue?"], say: ["it's being held at {}", "meet us at {}", "the venue is {}"], add: ["at {}"]}
    deliverables: {type: enum, multiple: true, description: Products ordered, called: [products], ask: ["How would you like the photos?", "Which products?"], say: ["we'd like {}", "I want to end up with {}", "include {}"], add: ["with {}"],
      values: {online_gallery: [digital downloads, a web gallery], album: [a photo book], prints: [paper prints], canvas: [a canvas]}, implied: {album: ["something to leaf through"], online_gallery: ["a link I can share"]}}
    secondShooter: {type: boolean, description: Add a second photographer, called: [second photographer], ask: ["Want a second photographer?", "Add a second shooter?"], implied: {"yes": ["bring a second shooter", "we want two photographers", "bring your colleague to get both angles"], "no": ["just you is fine", "one photographer's enough", "no second shooter"]}}
  dialogues:
    - |
      U: tying the knot May 15 at Hazel Court, need you noon to 9 || occasion=wedding; shootDate=2027-05-15; location=Hazel Court; coverageStart=12:00; coverageEnd=21:00
      A: A second shooter is 300.
      U: worth it, yes || secondShooter=yes || agree
      A: Products?
      U: an album and downloads || deliverables=album+online_gallery
    - |
      A: What's the occasion?
      U: popping the question saturday, she has no idea || occasion=engagement; shootDate=2027-03-13
      A: When should I arrive?
      U: 4pm, for an hour || coverageStart=16:00; coverageEnd=17:00
      A: Where?
      U: the pier. no too busy, the rose garden || location=rose garden
    - |
      U: baptism at St Anne's, prints and canvas || occasion=christening; location=St Anne's; deliverables=prints+canvas
      U: no wall space, forget the canvas || deliverables=prints
      U: just you is fine. please book || secondShooter=no || book
    - |
      U: Our company event is overrunning, can you stay later than we booked? || occasion=corporate || change
      A: Until ten or eleven?
      U: What's the hourly rate? ||  || ask
      A: Ninety.
      U: Ten at night then || coverageEnd=22:00
    - |
      A: When is it?
      U: july 9th, my son gets his degree, 4 long years || shootDate=2027-07-09; occasion=graduation
      A: Shall I come at 9?
      U: bit early, half past || coverageStart=09:30 || refuse
      A: Until when?
      U: up to you || coverageEnd=dontcare
- name: bouquet_delivery
  description: Send flowers to someone.
  openers: ["I'd like to send some flowers", "need a bouquet delivered", "can I order flowers"]
  slots:
    recipient: {type: text, pool: person, description: Who receives them, called: [recipient], ask: ["Who are they for?", "Recipient's name?"], say: ["they're for {}", "send them to {}", "{} is getting them"], add: ["to {}"]}
    signed_from: {type: text, pool: first_name, description: Name signed on the card, called: [sender, signature], ask: ["Who shall I say they're from?", "How should the card be signed?"], say: ["sign it {}", "say they're from {}", "the card should end love {}"], add: ["from {}"]}
    stems: {type: text, multiple: true, description: Flowers to include, values: [roses, tulips, sunflowers, sweet peas, white lilies, peonies, eucalyptus, freesias], called: [flowers], ask: ["Which flowers?", "Any favourites to include?"], say: ["put in {}", "she loves {}", "make it up with {}"], add: ["with {}"]}
    ship_to: {type: text, pool: address, description: Delivery address, called: [address], ask: ["What's the address?", "Where are they going?"], say: ["deliver to {}", "she lives at {}", "the address is {}"], add: ["at {}"]}
    ship_on: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["When should they arrive?", "Which day?"], say: ["they must arrive {}", "deliver on {}", "get them there {}"], add: ["for {}"]}
    spend: {type: number, range: [20, 150], money: true, description: Price of the bouquet, called: [price, spend], ask: ["How much would you like to spend?", "What price?"], say: ["I'll spend {}", "do me a {} bunch", "about {} is right"], add: ["for around {}"]}
    vase: {type: boolean, description: Include a vase, called: [vase], ask: ["Add a vase?", "Would you like it in a vase?"], implied: {"yes": ["in a vase please", "she has nothing to put them in", "add the vase"], "no": ["just wrapped in paper", "she has plenty of vases", "no vase"]}}
  dialogues:
    - |
      U: tulips and freesias to Edith Shaw at 8 Chapel Row tomorrow || stems=tulips+freesias; recipient=Edith Shaw; ship_to=8 Chapel Row; ship_on=2027-03-11
      A: 30, 45 or 60 pounds?
      U: the middle one, she's 90 after all || spend=45
      A: From?
      U: Katie || signed_from=Katie
    - |
      A: Which flowers?
      U: lilies and roses || stems=lilies+roses
      U: wait are lilies bad for cats ||  || ask
      A: Very.
      U: gerberas in place of those then || stems=gerberas+roses
    - |
      U: forgot our anniversary. anything, today, eighty bucks || stems=dontcare; ship_on=2027-03-10; spend=80
      U: to Renee Fox from Carl, in a vase || recipient=Renee Fox; signed_from=Carl; vase=yes
      U: send it send it ||  || book
    - |
      U: I gave you the wrong house number on my order, it's 41 Linden Way || ship_to=41 Linden Way || change
      A: Thanks. Still Friday, signed Pete?
      U: Yes to both || ship_on=2027-03-12; signed_from=Pete || agree
      U: Actually take my name off, let her guess || signed_from=
    - |
      A: The peonies are lovely this week.
      U: not peonies, sunflowers || stems=sunflowers || refuse
      A: Add a vase for 8?
      U: he's got loads || vase=no || refuse
      A: When?
      U: his birthday's the 23rd so the day before || ship_on=2027-03-22
- name: funeral_arrangement
  description: Make first arrangements with a funeral director.
  openers: ["I need to arrange a funeral", "we've had a death in the family", "I was told to ring you about the funeral"]
  slots:
    name_of_deceased: {type: text, pool: person, description: Person who has died, called: [name of the deceased], ask: ["May I have their name?", "Who has died?"], say: ["{} has passed away", "we've lost {}", "the funeral is for {}"], add: ["for {}"]}
    arranger_name: {type: text, pool: person, description: Relative making arrangements, called: [my name, family contact], ask: ["And your own name?", "Who will be our contact?"], say: ["my name is {}", "{} is handling the arrangements", "please deal with {}"], add: []}
    date_of_death: {type: date, looks: back, description: Day of death, called: [date of death], ask: ["When did they pass away?", "What was the date of death?"], say: ["she died on {}", "he passed {}", "it happened {}"], add: []}
    service_date: {type: date, looks: ahead, description: Preferred day of the funeral, called: [funeral date], ask: ["When would you like the service?", "Is there a day in mind?"], say: ["we'd like the service on {}", "the family can gather {}", "hold it on {}"], add: ["to be held {}"]}
    committal: {type: enum, description: Type of funeral, called: [type of funeral], ask: ["Burial or cremation?", "What kind of funeral did they want?"], say: ["the wish was for {}", "we've decided on {}", "it will be {}"], add: [],
      values: {burial: [a churchyard burial, interment], cremation: [a cremation], natural_burial: [a woodland burial, a green burial]}, implied: {cremation: ["we want to scatter the ashes"], burial: ["there's a family plot"], natural_burial: ["she wanted to lie among the trees"]}}
    music: {type: text, multiple: true, description: Hymns and songs, values: [Abide With Me, Amazing Grace, Jerusalem, Moon River, Danny Boy, Nimrod, Over the Rainbow, Ave Maria], called: [music, hymns], ask: ["Any music?", "Which hymns or songs?"], say: ["please play {}", "we'd like to hear {}", "his favourites were {}"], add: []}
    limousines: {type: integer, range: [1, 4], description: Cars for mourners, called: [cars, limousines], ask: ["How many cars for the family?", "How many limousines?"], say: ["we'll need {} cars", "{} limousines please", "the family will fill {} cars"], add: []}
    viewing: {type: boolean, description: Family will visit the chapel of rest, called: [viewing], ask: ["Would you like a viewing?", "Will the family wish to see them?"], implied: {"yes": ["we'd like to see her one last time", "we want a viewing", "I need to say goodbye in person"], "no": ["no viewing", "we'd rather remember him as he was", "keep the coffin closed"]}}
  dialogues:
    - |
      U: My father Harold Finch died on Sunday. He was 91. || name_of_deceased=Harold Finch; date_of_death=2027-03-07
      A: I'm so sorry. And your name?
      U: Susan Finch. He wanted his ashes scattered at sea. || arranger_name=Susan Finch; committal=cremation
      A: Would you like a viewing?
      U: No, I was with him at the end || viewing=no
    - |
      A: Any music?
      U: Amazing Grace and Moon River || music=Amazing Grace+Moon River
      U: my brother is asking for Danny Boy as well || music=Amazing Grace+Moon River+Danny Boy
      A: There's only time for two.
      U: leave out the first then || music=Moon River+Danny Boy
    - |
      U: its for rosa medina she passed yesterday || name_of_deceased=rosa medina; date_of_death=2027-03-09
      U: there is a family plot and we want to see her first || committal=burial; viewing=yes
      U: sorry i cant think straight it was monday || date_of_death=2027-03-08
    - |
      A: We could hold the service on the 19th.
      U: My sister can't fly in until the 22nd. Is there anything later? ||  || refuse, another
      A: The 24th?
      U: Yes, please arrange that. || service_date=2027-03-24 || agree, book
      A: How many cars?
      U: There are eleven of us, so two || limousines=2
    - |
      U: What is a woodland burial exactly? ||  || ask
      A: A simple grave with a tree in place of a stone.
      U: She'd have loved that, we'll do that. No cars, we'll drive ourselves. || committal=natural_burial; limousines=0
      A: Is there a day in mind?
      U: Whichever you have || service_date=dontcare
- name: kids_party
  description: Book a children's birthday party with an entertainer.
  openers: ["I want to book a kids party", "planning a birthday for my little one", "do you do children's parties"]
  slots:
    child: {type: text, pool: first_name, description: Birthday child, called: [child's name], ask: ["Whose birthday is it?", "Child's name?"], say: ["it's for {}", "the birthday child is {}", "{} is having the birthday"], add: ["for {}"]}
    turning: {type: integer, range: [2, 12], description: Age being celebrated, called: [age], ask: ["How old will they be?", "Turning what age?"], say: ["she's turning {}", "he'll be {}", "there'll be {} candles"], add: ["turning {}"]}
    n_kids: {type: integer, range: [6, 35], description: Children attending, called: [number of children], ask: ["How many children?", "How many are coming?"], say: ["{} kids are coming", "we've invited {}", "expect {} children"], add: ["for {} kids"]}
    theme: {type: text, description: Party theme, values: [dinosaurs, pirates, unicorns, outer space, superheroes, under the sea, jungle animals, wizards], called: [theme], ask: ["Is there a theme?", "What are they into?"], say: ["the theme is {}", "he's obsessed with {}", "make it all about {}"], add: ["themed around {}"]}
    activities: {type: enum, multiple: true, description: Entertainment booked, called: [entertainment, activities], ask: ["What entertainment?", "Which activities?"], say: ["we'd like {}", "can you do {}", "the kids would love {}"], add: ["with {}"],
      values: {magic_show: [a magician, magic], face_painting: [face paints], bouncy_castle: [a bounce house], disco: [dancing], balloon_modelling: [balloon animals]}, implied: {bouncy_castle: ["something big to jump on"], magic_show: ["someone pulling rabbits out of hats"]}}
    party_date: {type: date, looks: ahead, description: Day of the party, called: [party date], ask: ["What date?", "When's the party?"], say: ["the party's on {}", "we're having it {}", "invitations say {}"], add: ["on {}"]}
    begins: {type: time, hours: [10, 16], description: Start time, called: [start time], ask: ["What time does it start?", "Kicking off when?"], say: ["it starts at {}", "they arrive at {}", "kick off at {}"], add: ["at {}"]}
    party_bags: {type: boolean, description: Supply party bags, called: [party bags, favors], ask: ["Shall we supply party bags?", "Want goody bags?"], implied: {"yes": ["do the party bags too", "they'll need something to take home", "include goody bags"], "no": ["I'm making my own bags", "no favors", "skip the goody bags"]}}
  dialogues:
    - |
      U: Isla's turning 6 and wants mermaids, about 15 kids || child=Isla; turning=6; theme=mermaids; n_kids=15
      A: Entertainment?
      U: face paints and a disco || activities=face_painting+disco
      A: Party bags are 3 each.
      U: anything to save me a job, yes || party_bags=yes || agree
    - |
      A: When's the party?
      U: his birthday is the 17th but the party's the 20th at 2 || party_date=2027-03-20; begins=14:00
      A: How old will he be?
      U: he's 4 now so 5 || turning=5
      A: How many children?
      U: 12 from class plus 3 cousins || n_kids=15
    - |
      U: bounce house and magician for Mateo || activities=bouncy_castle+magic_show; child=Mateo
      U: yard's too small, balloon animals instead of the bounce house || activities=balloon_modelling+magic_show
      U: april 3, 11am, book it || party_date=2027-04-03; begins=11:00 || book
    - |
      U: we booked pirates but she's gone off them ||  || change
      A: What's she into now?
      U: robots || theme=robots
      U: no leave the theme blank, it'll change again by Friday || theme=
    - |
      U: Noah has chickenpox so we have to cancel Sunday || child=Noah; party_date=2027-03-14 || cancel
      A: Poor thing. Move it to the 28th instead?
      U: oh yes that's better || party_date=2027-03-28 || agree, change
      A: Party bags?
      U: already made 20 of my own || party_bags=no
- name: wedding_rsvp
  description: Reply to a wedding invitation.
  openers: ["I'm replying to the invitation", "here to RSVP", "got the wedding invite"]
  slots:
    guestName: {type: text, pool: person, description: Invited guest, called: [my name], ask: ["Your name?", "Who's replying?"], say: ["this is {}", "the invite was addressed to {}", "I'm {}"], add: ["as {}"]}
    plusOneName: {type: text, pool: person, description: Companion, called: [plus one], ask: ["Who's your plus one?", "Bringing anyone?"], say: ["I'm bringing {}", "my plus one is {}", "{} is coming with me"], add: ["bringing {}"]}
    attending: {type: boolean, description: Will attend, called: [attendance], ask: ["Can you come?", "Will you be there?"], implied: {"yes": ["wouldn't miss it", "count me in", "I'll be there"], "no": ["sadly I can't make it", "I have to send my regrets", "I'll be abroad that day"]}}
    guestMeal: {type: enum, description: Guest's main course, called: [my meal], ask: ["What would you like to eat?", "Your main course?"], say: ["I'll have the {}", "{} for me", "my choice is the {}"], add: [],
      values: {beef: [steak], fish: [salmon], vegetarian: [risotto, veggie option]}, implied: {vegetarian: ["I don't eat meat or fish"]}}
    plusOneMeal: {type: enum, description: Companion's main course, called: [my guest's meal], ask: ["And for your guest?", "What will your plus one eat?"], say: ["my guest will have the {}", "{} for my partner", "my date wants the {}"], add: [],
      values: {beef: [steak], fish: [salmon], vegetarian: [risotto, veggie option]}, implied: {vegetarian: ["my partner eats no meat or fish"]}}
    allergies: {type: text, multiple: true, description: Allergens to avoid, values: [peanuts, gluten, shellfish, dairy, sesame, tree nuts, eggs, raw celery], called: [allergies], ask: ["Any allergies?", "Anything the kitchen must avoid?"], say: ["I'm allergic to {}", "we can't have {}", "keep {} off our plates"], add: []}
    shuttle: {type: boolean, description: Wants a seat on the guest bus, called: [shuttle, bus], ask: ["Want seats on the shuttle?", "Will you take the guest bus?"], implied: {"yes": ["save us seats on the bus", "we'll need the shuttle", "we need a ride from the hotel"], "no": ["we'll drive", "we've booked a cab", "no shuttle for us"]}}
  dialogues:
    - |
      U: Jen Walsh, wouldn't miss it! Bringing Tariq Aziz || guestName=Jen Walsh; attending=yes; plusOneName=Tariq Aziz
      A: Beef, fish or risotto?
      U: fish for me, beef for him || guestMeal=fish; plusOneMeal=beef
      A: Shuttle?
      U: yes we both plan on drinking || shuttle=yes
    - |
      A: Can you come?
      U: So sorry, I'm in Singapore until the 30th || attending=no
      A: That's a shame. Your name?
      U: Colin Bright || guestName=Colin Bright
      U: Where's their gift list? ||  || ask
    - |
      U: coming. veggie || attending=yes; guestMeal=vegetarian
      U: same for my wife || plusOneMeal=vegetarian
      U: no sesame or peanuts || allergies=sesame+peanuts
      U: and eggs. thats all, send it || allergies=sesame+peanuts+eggs || book
    - |
      U: need to update my rsvp, its Dee Harper || guestName=Dee Harper || change
      A: What's changed?
      U: me and Rick split up so no plus one || plusOneName=
      A: Sorry to hear it. Still the salmon?
      U: no give me the steak || guestMeal=beef || refuse
    - |
      A: Your main course?
      U: I eat anything. My guest will want the salmon || guestMeal=dontcare; plusOneMeal=fish
      A: Any allergies?
      U: Shellfish. Dairy's fine these days || allergies=Shellfish
      A: The bus leaves at 1:15. Seats?
      U: We'll drive thanks || shuttle=no || refuse
- name: dj_hire
  description: Hire a DJ for a party.
  openers: ["looking for a DJ", "we need music for our party", "are you free to DJ"]
  slots:
    gig_date: {type: date, looks: ahead, description: Night of the party, called: [date], ask: ["What's the date?", "Which night?"], say: ["the party is {}", "we need you on {}", "it's happening {}"], add: ["on {}"]}
    town: {type: text, pool: city, description: Where the party is, called: [town], ask: ["Which town?", "Where's the party?"], say: ["it's in {}", "the hall is in {}", "you'd be coming to {}"], add: ["in {}"]}
    set_start: {type: time, hours: [17, 21], description: Music starts, called: [start], ask: ["When should the music start?", "On at what time?"], say: ["start playing at {}", "first track at {}", "you're on at {}"], add: ["from {}"]}
    curfew: {type: time, hours: [21, 23], after: set_start, description: Music must stop, called: [finish, curfew], ask: ["When must it stop?", "Is there a curfew?"], say: ["music off at {}", "last song at {}", "we have to stop by {}"], add: ["till {}"]}
    play_genres: {type: text, multiple: true, description: Styles to play, values: [Motown, disco, house, indie, old school hip hop, reggae, country, salsa], called: [playlist, music we like], ask: ["What should I play?", "What gets you dancing?"], say: ["play lots of {}", "we love {}", "our crowd dances to {}"], add: ["playing {}"]}
    banned: {type: text, multiple: true, description: Do-not-play list, values: [Macarena, heavy metal, line dances, ABBA, dubstep, Baby Shark, slow ballads, techno], called: [do-not-play list], ask: ["Anything I must not play?", "What's banned?"], say: ["never play {}", "we can't stand {}", "ban {}"], add: ["without {}"]}
    lights: {type: boolean, description: Bring a lighting rig, called: [lights], ask: ["Want the lighting rig?", "Shall I bring lights?"], implied: {"yes": ["bring the lights", "we want lasers and a mirror ball", "light it up"], "no": ["the venue has its own lights", "sound only", "no flashing lights"]}}
    fee_cap: {type: number, range: [150, 1500], money: true, description: Maximum fee, called: [budget], ask: ["What's your budget?", "What can you pay?"], say: ["we can pay {}", "the kitty has {} in it", "{} at most"], add: ["for up to {}"]}
  dialogues:
    - |
      U: Dad's 70th in Stockport on 10 April, 7 till 11 || town=Stockport; gig_date=2027-04-10; set_start=19:00; curfew=23:00
      A: What should I play?
      U: Motown and disco but absolutely no ABBA || play_genres=Motown+disco; banned=ABBA
      A: Lights?
      U: hall has its own || lights=no
    - |
      A: What's banned?
      U: dubstep and country || banned=dubstep+country
      U: hang on my wife loves country, move that to the play list || banned=dubstep; play_genres=country
      A: Budget?
      U: six hundred || fee_cap=600
    - |
      U: dj this friday fresno lasers the lot || gig_date=2027-03-12; town=fresno; lights=yes
      U: start 8pm go three hours || set_start=20:00; curfew=23:00
      U: play whatever. youre hired || play_genres=dontcare || book
    - |
      U: Do you take requests on the night? ||  || ask
      A: Always. My fee is 550.
      U: We've only got 400. Is there a cheaper package? || fee_cap=400 || refuse, another
      A: 400 if I stop at 10:30pm.
      U: Deal || curfew=22:30 || agree
    - |
      U: speeches are running long so start at half eight not eight on our booking || set_start=20:30 || change
      A: OK. Still salsa and reggae?
      U: yes plus afrobeats || play_genres=salsa+reggae+afrobeats || agree
      U: how did you get into djing anyway ||  || off_topic
- name: celebration_cake
  description: Order a tiered cake for a wedding or anniversary.
  openers: ["I'd like to order a cake", "we need a cake for a big occasion", "do you make wedding cakes"]
  slots:
    tiers: {type: integer, range: [2, 5], description: Number of tiers, called: [tiers], ask: ["How many tiers?", "How many tiers tall?"], say: ["make it {} tiers", "we want it {} tiers high", "stack {} tiers"], add: ["with {} tiers"]}
    servings: {type: integer, range: [20, 200], description: Portions needed, called: [servings, portions], ask: ["How many should it feed?", "How many portions?"], say: ["it has to feed {}", "we need {} slices", "{} guests will want a piece"], add: ["to serve {}"]}
    flavours: {type: text, multiple: true, description: Sponge flavours, values: [lemon, chocolate, red velvet, carrot, salted caramel, vanilla, coffee and walnut, rich fruit], called: [flavours, flavors], ask: ["Which flavours?", "What kind of sponge?"], say: ["we'd like {} inside", "the flavours are {}", "bake {}"], add: ["in {}"]}
    finish: {type: enum, description: Outer covering, called: [icing, frosting], ask: ["What finish?", "Which icing?"], say: ["cover it in {}", "we prefer {}", "finish it with {}"], add: ["covered in {}"],
      values: {fondant: [sugarpaste, rolled icing], buttercream: [butter icing], ganache: [chocolate ganache]}, implied: {fondant: ["that smooth rolled-out look"], ganache: ["a glossy chocolate coat"]}}
    tasting_on: {type: date, looks: ahead, description: Tasting appointment, called: [tasting], ask: ["When can you come for a tasting?", "Tasting day?"], say: ["we can taste on {}", "we'll try samples {}", "book the tasting for {}"], add: ["with a tasting {}"]}
    needed_on: {type: date, looks: ahead, after: tasting_on, description: Day of the event, called: [event date], ask: ["When is the cake needed?", "What's the event date?"], say: ["the cake's needed {}", "we cut it on {}", "the celebration is {}"], add: ["for {}"]}
    gluten_free: {type: boolean, description: Bake without gluten, called: [gluten free], ask: ["Should it be gluten free?", "Do you need it without gluten?"], implied: {"yes": ["the bride is coeliac", "no wheat in it", "it must be gluten free"], "no": ["normal flour is fine", "nobody has a gluten problem", "it needn't be gluten free"]}}
  dialogues:
    - |
      U: three tiers for 90 people on June 5 || tiers=3; servings=90; needed_on=2027-06-05
      A: Flavours?
      U: lemon, carrot and chocolate || flavours=lemon+carrot+chocolate
      A: Tasting on Saturday?
      U: we'll be there || tasting_on=2027-03-13 || agree
    - |
      A: Fondant or buttercream?
      U: Which holds up better in heat? ||  || ask
      A: Fondant.
      U: That then. And Mum's coeliac so no wheat || finish=fondant; gluten_free=yes
      A: Portions?
      U: It's their 50th, about 35 guests || servings=35
    - |
      U: red velvet and vanilla, butter icing, 2 tier || flavours=red velvet+vanilla; finish=buttercream; tiers=2
      U: vanilla's boring, coconut instead || flavours=red velvet+coconut
      U: need it april 24, order it || needed_on=2027-04-24 || book
    - |
      U: Can we move our tasting to next Tuesday? || tasting_on=2027-03-16 || change
      A: Yes. The cake's still for May 8, 120 portions?
      U: Date's right, but it's 140 now || needed_on=2027-05-08; servings=140
      A: I'd go up to four tiers.
      U: Okay do that || tiers=4 || agree
    - |
      A: Should it be gluten free?
      U: no regular || gluten_free=no
      A: Which icing?
      U: honestly no opinion || finish=dontcare
      A: Tasting day?
      U: tomorrow || tasting_on=2027-03-11
      U: ah no scrap that ill ring when i know my shifts || tasting_on=
- name: party_furniture_hire
  description: Rent tables, chairs and tableware for a celebration.
  openers: ["I need to hire furniture for a party", "do you rent out party stuff", "we're short of seating for a do"]
  slots:
    chairs: {type: integer, range: [10, 200], description: Chairs required, called: [chairs], ask: ["How many chairs?", "Chairs needed?"], say: ["we need {} chairs", "seating for {}", "send {} seats"], add: ["{} chairs"]}
    tables: {type: integer, range: [2, 25], description: Tables required, called: [tables], ask: ["How many tables?", "Tables needed?"], say: ["we need {} tables", "{} tables should do", "put {} tables on the order"], add: ["{} tables"]}
    table_shape: {type: enum, description: Table style, called: [table shape], ask: ["What shape of table?", "Round, trestle or cocktail?"], say: ["the {} ones", "we want {} tables", "make the tables {}"], add: ["with {} tables"],
      values: {ROUND: [circular], TRESTLE: [long, rectangular], COCKTAIL: [high-top, poseur]}, implied: {COCKTAIL: ["tall ones to stand around"], TRESTLE: ["everyone in one long row"]}}
    sundries: {type: text, multiple: true, description: Other items, values: [tablecloths, champagne flutes, cutlery, patio heater, fairy lights, tea urn, dance floor, napkins], called: [other items, extras], ask: ["Anything else to hire?", "Any linen or glassware?"], say: ["we also need {}", "load {} as well", "don't forget {}"], add: ["plus {}"]}
    site_address: {type: text, pool: address, description: Party address, called: [address], ask: ["Where's it going?", "Address of the party?"], say: ["bring it all to {}", "the party's at {}", "unload at {}"], add: ["at {}"]}
    deliver_dt: {type: date, looks: ahead, description: Delivery day, called: [delivery day], ask: ["When shall we deliver?", "Delivery day?"], say: ["deliver {}", "drop it all off on {}", "we need it here by {}"], add: ["delivered {}"]}
    collect_dt: {type: date, looks: ahead, after: deliver_dt, description: Day it is taken away, called: [collection day], ask: ["When shall we collect?", "Pick-up day?"], say: ["take it away {}", "collect on {}", "we're done with it by {}"], add: ["collected {}"]}
    setup: {type: boolean, description: Crew sets everything out, called: [set-up], ask: ["Shall the crew set it up?", "Want us to lay it all out?"], implied: {"yes": ["please set it all up", "I can't lift it myself", "have your crew lay it out"], "no": ["we'll put it out ourselves", "just leave it stacked", "no set-up needed"]}}
  dialogues:
    - |
      U: 60 chairs and 8 round tables, drop friday collect monday || chairs=60; tables=8; table_shape=ROUND; deliver_dt=2027-03-12; collect_dt=2027-03-15
      A: Set-up is 45.
      U: I've three sons, they can do it || setup=no || refuse
      A: Address?
      U: 27 Orchard Lane || site_address=27 Orchard Lane
    - |
      A: How many tables?
      U: five, with six chairs each || tables=5; chairs=30
      A: Anything else?
      U: tablecloths, wine glasses and a heater || sundries=tablecloths+wine glasses+heater
      U: neighbor has glasses so take those off || sundries=tablecloths+heater
    - |
      U: ten high tops to 480 Bay Street on may 1 || tables=10; table_shape=COCKTAIL; site_address=480 Bay Street; deliver_dt=2027-05-01
      U: pick up next day || collect_dt=2027-05-02
      U: no chairs. confirm || chairs=0 || book
    - |
      U: I ordered 40 chairs and need ten more || chairs=50 || change
      A: Done. Want us to lay it all out?
      U: Yes, with my back I can't || setup=yes
      A: When shall we collect?
      U: Any day you like || collect_dt=dontcare
    - |
      U: how many fit round a trestle ||  || ask
      A: Six. Rounds take ten.
      U: the bigger ones then, 7 of them || table_shape=ROUND; tables=7
      A: Shall I add napkins?
      U: yeah and cutlery || sundries=napkins+cutlery || agree
- name: memorial_headstone
  description: Order a headstone from a monumental mason.
  openers: ["I'd like to order a headstone", "we need a grave marker", "enquiring about a memorial stone"]
  slots:
    inscribedName: {type: text, pool: person, description: Name to be carved, called: [name on the stone], ask: ["What name should be carved?", "Who is it in memory of?"], say: ["it's in memory of {}", "carve the name {}", "the stone should read {}"], add: ["for {}"]}
    born: {type: date, looks: birth, description: Birth date to carve, called: [date of birth], ask: ["Their date of birth?", "When were they born?"], say: ["she was born {}", "his birth date was {}", "born on {}"], add: []}
    died: {type: date, looks: back, description: Death date to carve, called: [date of death], ask: ["And the date they died?", "When did they pass?"], say: ["she died {}", "we lost him on {}", "passed away on {}"], add: []}
    stone: {type: enum, description: Material, called: [stone, material], ask: ["Which stone?", "What material?"], say: ["we'd like {}", "make it from {}", "{} would suit"], add: ["in {}"],
      values: {black_granite: [polished granite, granite], marble: [white marble], slate: [Welsh slate], sandstone: [York stone]}, implied: {black_granite: ["the shiny black kind"], marble: ["the white one with veins"]}}
    epitaph: {type: text, description: Line beneath the dates, values: [Rest in peace, Forever loved, Gone fishing, Until we meet again, Beloved wife and mother, At rest, Always in our hearts, Sleep well], called: [epitaph, wording], ask: ["Any words underneath?", "What should the epitaph say?"], say: ["underneath put {}", "the wording is {}", "we chose the words {}"], add: []}
    plotRef: {type: text, code: ["A-###", "AA##"], description: Grave number, called: [plot number], ask: ["Do you have the plot number?", "Which grave is it?"], say: ["the plot is {}", "it's grave {}", "the deed says {}"], add: ["for plot {}"]}
    gilded: {type: boolean, description: Gold leaf lettering, called: [gold lettering], ask: ["Would you like gold lettering?", "Shall we gild the letters?"], implied: {"yes": ["letters in gold", "with gold leaf", "gild the writing"], "no": ["plain carved letters", "no gold", "leave the lettering natural"]}}
    priceLimit: {type: number, range: [500, 5000], money: true, description: Most the family will spend, called: [budget], ask: ["Is there a budget?", "How much did you want to spend?"], say: ["we can manage {}", "no more than {}", "we've put by {}"], add: ["for up to {}"]}
  dialogues:
    - |
      U: It's for my wife, Irene Cole. 2 May 1944 to 19 November 2026. || inscribedName=Irene Cole; born=1944-05-02; died=2026-11-19
      A: Any words underneath?
      U: Until we meet again. We had 58 years. || epitaph=Until we meet again
      A: Gold lettering?
      U: She'd have called it showy. No. || gilded=no
    - |
      A: We have slate, marble or sandstone.
      U: which weathers best ||  || ask
      A: Slate.
      U: that one if its under 1500 || stone=slate; priceLimit=1500
      U: plot is C-214 || plotRef=C-214
    - |
      U: shiny black one with gold letters for Walter Boyd || stone=black_granite; gilded=yes; inscribedName=Walter Boyd
      U: put Gone fishing || epitaph=Gone fishing
      U: mom says no, leave the wording off until we agree || epitaph=
    - |
      A: The proof says born 6 June 1951, died 3 January 2027.
      U: He died on the 13th. The birth date's right. || born=1951-06-06; died=2027-01-13 || refuse
      A: Corrected. May we start carving?
      U: Yes, go ahead ||  || agree, book
      U: How many weeks will it take? ||  || ask
    - |
      U: the church won't allow marble so I need to change our order ||  || change
      A: Sandstone is permitted.
      U: we'll have that then || stone=sandstone || agree
      A: Is there a budget?
      U: cost isn't a concern. it's grave NB42 || priceLimit=dontcare; plotRef=NB42
- name: wedding_car
  description: Hire a chauffeured car for a wedding day.
  openers: ["we need a wedding car", "looking for something special to arrive in", "do you do bridal transport"]
  slots:
    ride: {type: enum, description: Vehicle, called: [vehicle, car], ask: ["Which vehicle?", "What would you like to arrive in?"], say: ["we'd love the {}", "send the {}", "our hearts are set on the {}"], add: ["ideally the {}"],
      values: {vintage_rolls: [Rolls Royce, Rolls], stretch_limo: [limo, limousine], horse_carriage: [horse and carriage], london_bus: [double decker, Routemaster]}, implied: {horse_carriage: ["something pulled by horses"], london_bus: ["the big red one for all the guests"]}}
    wed_date: {type: date, looks: ahead, description: Wedding day, called: [date], ask: ["When's the wedding?", "What date?"], say: ["we marry on {}", "the wedding's {}", "our day is {}"], add: ["for {}"]}
    collect_from: {type: text, pool: address, description: Where the party gets ready, called: [pick-up address], ask: ["Where do we collect you?", "Where are you getting ready?"], say: ["I'm getting ready at {}", "collect us from {}", "we leave from {}"], add: ["from {}"]}
    ceremony_venue: {type: text, description: Where the ceremony is, values: [St Mary's, City Hall, register office, Holy Trinity Church, Temple Beth El, Oakwood Manor, courthouse, Lakeview Pavilion], called: [ceremony venue], ask: ["Where's the ceremony?", "Where are we taking you?"], say: ["the ceremony is at {}", "we're marrying at {}", "drive us to {}"], add: ["to {}"]}
    car_at: {type: time, hours: [9, 14], description: When the car arrives, called: [pick-up time], ask: ["When should the car come?", "Pick-up time?"], say: ["have the car there at {}", "pick us up at {}", "we'll leave the house at {}"], add: ["collecting at {}"]}
    ceremony_at: {type: time, hours: [11, 17], after: car_at, description: When the ceremony begins, called: [ceremony time], ask: ["What time is the ceremony?", "When does the service begin?"], say: ["the service starts at {}", "I walk down the aisle at {}", "vows are at {}"], add: ["for a ceremony at {}"]}
    ribbon_colour: {type: text, description: Ribbon colour, values: [ivory, white, sage green, navy, dusty pink, burgundy, gold, pale blue], called: [ribbons], ask: ["What colour ribbons?", "Ribbon color?"], say: ["ribbons in {}", "our colour is {}", "dress the car in {}"], add: ["with {} ribbons"]}
    fizz: {type: boolean, description: Champagne on board, called: [champagne], ask: ["Champagne in the car?", "Would you like a bottle on board?"], implied: {"yes": ["have some bubbly chilling", "champagne please", "we'll want a toast on the way"], "no": ["we don't drink", "no champagne", "nothing that could spill on the dress"]}}
  dialogues:
    - |
      U: the Rolls for 3 July, service is at 1 at All Saints || ride=vintage_rolls; wed_date=2027-07-03; ceremony_at=13:00; ceremony_venue=All Saints
      A: When should the car come?
      U: 45 mins before, to 6 Ferry Lane || car_at=12:15; collect_from=6 Ferry Lane
      A: Champagne?
      U: not near that dress || fizz=no
    - |
      U: How many does the limo seat? ||  || ask
      A: Eight. The bus takes sixty.
      U: Ooh the bus then, with bubbly || ride=london_bus; fizz=yes
      A: Ivory ribbons?
      U: No, burnt orange || ribbon_colour=burnt orange || refuse
    - |
      U: limo may 22 to city hall || ride=stretch_limo; wed_date=2027-05-22; ceremony_venue=city hall
      U: pickup ten thirty vows eleven thirty || car_at=10:30; ceremony_at=11:30
      U: any color ribbon, reserve it || ribbon_colour=dontcare || book
    - |
      U: I'm getting ready at my nan's now so the pickup needs changing ||  || change
      A: What's the address?
      U: 19 Weaver Street || collect_from=19 Weaver Street
      A: It's further, so shall we come at 1pm?
      U: yes good idea || car_at=13:00 || agree
    - |
      A: When's the wedding?
      U: August 14th, sorry 15th || wed_date=2027-08-15
      A: The Rolls is free.
      U: not really us, what else is there ||  || refuse, another
      A: A limo, or a horse and carriage.
      U: she's ridden since she was 5 so the horses || ride=horse_carriage
