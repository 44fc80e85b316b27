# Model-written and model-labelled.
- name: jeans_order
  description: Order jeans from a clothing shop.
  openers: ["I want to order some jeans", "need new denim", "looking for a pair of jeans"]
  slots:
    waist: {type: integer, range: [24, 44], description: Waist in inches, called: [waist], ask: ["What waist?", "Waist size?"], say: ["I'm a {} waist", "{} round the middle", "my waist is {} inches"], add: ["in a {} waist"]}
    inseam: {type: integer, range: [27, 36], description: Inside leg in inches, called: [leg, inseam], ask: ["Inside leg?", "What length?"], say: ["my inside leg is {}", "I take a {} inseam", "{} long in the leg"], add: ["with a {} leg"]}
    fit: {type: enum, description: Cut of the jeans, called: [fit, cut], ask: ["Which fit?", "What cut do you like?"], say: ["I wear {}", "go for the {} cut", "{} suits me"], add: ["in a {} fit"], values: {skinny: [super slim], straight: [classic], bootcut: [flared], relaxed: [baggy, loose]}, implied: {skinny: ["as tight as they come"], relaxed: ["I want loads of room in the thigh"], bootcut: ["they have to go over cowboy boots"]}}
    washes: {type: text, multiple: true, description: Colours ordered with one pair of each, called: [colours, washes], ask: ["Which colours?", "What washes?"], say: ["I'd like them in {}", "send {}", "for colour I want {}"], add: ["in {}"], values: [black, indigo, stonewash, faded grey, ecru, mid blue, raw dark denim, olive]}
    shipping: {type: enum, description: Delivery method, called: [shipping, delivery], ask: ["How should we send them?", "Which delivery?"], say: ["use {} delivery", "I'll go with {}", "{} is fine for shipping"], add: [], values: {STANDARD: [regular], NEXT_DAY: [next day, overnight], IN_STORE: [click and collect]}, implied: {NEXT_DAY: ["I need them within 24 hours"], IN_STORE: ["I'll fetch them from the shop"], STANDARD: ["no rush, normal post"]}}
    promo: {type: text, code: ["AAAA##", "DENIM###"], description: Discount code, called: [promo code, coupon], ask: ["What's the promo code?", "Got a discount code?"], say: ["apply {}", "I've got the code {}", "my coupon is {}"], add: ["using code {}"]}
    stretch: {type: boolean, description: Stretch denim wanted, called: [stretch], ask: ["Want stretch denim?", "With stretch?"], implied: {"yes": ["I like a bit of give", "stretchy please", "with some elastane"], "no": ["rigid denim only", "pure cotton", "no stretch"]}}
  dialogues:
    - |
      U: straight leg 34x32 in black || fit=straight; waist=34; inseam=32; washes=black
      U: and indigo || washes=black+indigo
      U: overnight them || shipping=NEXT_DAY
    - |
      A: What waist?
      U: I was a 30 before Christmas but let's be honest, 32. || waist=32
      A: And the leg?
      U: Same number. || inseam=32
      A: Want stretch denim?
      U: I think I'd better. || stretch=yes
    - |
      U: do the skinny ones come in olive ||  || ask
      A: Only ecru or faded grey.
      U: ok skinny in both of those || fit=skinny; washes=ecru+faded grey
      A: Delivery is 4.95.
      U: ill just grab them from the shop, code is SAVE15 || shipping=IN_STORE; promo=SAVE15
    - |
      A: Our bootcut is popular. Try that?
      U: Not my thing, anything else? ||  || refuse, another
      A: There's a relaxed fit in rigid cotton.
      U: Yeah that's more like it || fit=relaxed; stretch=no || agree
      A: Color?
      U: Surprise me || washes=dontcare
    - |
      U: i just ordered and put the wrong leg it should be twenty nine || inseam=29 || change
      A: Fixed. Is the waist 28?
      U: yes thats right || waist=28 || agree
      A: Anything else?
      U: how long till they come ||  || ask
- name: made_to_order_sofa
  description: Order a sofa from a furniture showroom.
  openers: ["we're after a new sofa", "I'd like to order a couch", "time to replace our settee"]
  slots:
    upholstery: {type: enum, description: Covering material, called: [fabric, material], ask: ["Which fabric?", "What should it be covered in?"], say: ["cover it in {}", "we like the {}", "{} would look best"], add: ["in {}"], values: {leather: [hide], velvet: [velour], linen: [flax weave], corduroy: [cord]}, implied: {corduroy: ["the ribbed stuff"], leather: ["real cowskin"], velvet: ["that plush shiny one"]}}
    colour: {type: text, description: Colour of the cover, called: [colour, shade], ask: ["What colour?", "Which shade?"], say: ["we want it {}", "{} would match the curtains", "the colour should be {}"], add: ["in {}"], values: [teal, oatmeal, burnt orange, charcoal, bottle green, tan, pale duck egg blue, mustard]}
    sofaWidthCm: {type: integer, range: [140, 320], description: Width of the sofa in cm, called: [sofa width], ask: ["How wide a sofa?", "What width should it be?"], say: ["make it {} cm wide", "the sofa should be {} across", "we want the {} cm model"], add: ["{} cm wide"]}
    doorWidthCm: {type: integer, range: [65, 110], description: Narrowest doorway in cm, called: [door width], ask: ["How wide is your narrowest door?", "Doorway width?"], say: ["our door is {} cm", "it has to get through a {} cm gap", "the doorway measures {}"], add: []}
    sofaBed: {type: boolean, description: Fold-out bed fitted, called: [sofa bed], ask: ["Want it as a sofa bed?", "Should it fold out?"], implied: {"yes": ["guests will sleep on it", "the pull-out version", "it needs to turn into a bed"], "no": ["nobody's sleeping on it", "no bed mechanism", "we have a spare room already"]}}
    removeOld: {type: boolean, description: Take away the old sofa, called: [removal], ask: ["Shall we take the old one away?", "Need your old sofa removed?"], implied: {"yes": ["haul the old one off", "I need rid of the current one", "take ours to the tip"], "no": ["we're keeping the old one", "my nephew's having the old couch", "nothing to take away"]}}
    deliverOn: {type: date, looks: ahead, description: Delivery day, called: [delivery date], ask: ["When shall we deliver?", "Which day are you in?"], say: ["bring it {}", "we're home {}", "have it delivered {}"], add: ["for {}"]}
  dialogues:
    - |
      U: We sat on your bottle green velvet one on Sunday and we'd like to order it. || colour=bottle green; upholstery=velvet || book
      A: It comes in 180, 210 or 240 cm.
      U: The smallest, our door's only 74. || sofaWidthCm=180; doorWidthCm=74
      A: Shall we take the old one away?
      U: Our daughter's having it, thanks. || removeOld=no
    - |
      U: tan leather pull out couch || colour=tan; upholstery=leather; sofaBed=yes
      U: 2 metres wide || sofaWidthCm=200
      U: hmm not sure on the color now leave it blank || colour=
    - |
      A: We can deliver on 12 April.
      U: anything later? we dont get the keys til the 14th ||  || another
      A: The 19th?
      U: day after that and youve got a deal || deliverOn=2027-04-20
      A: The 20th it is. Should it fold out?
      U: no need || sofaBed=no
    - |
      U: which holds up better with 2 cats linen or cord ||  || ask
      A: Corduroy, by far.
      U: that then in mustard no charcoal || upholstery=corduroy; colour=charcoal
      A: Narrowest door?
      U: eighty one and please take the old wreck with you || doorWidthCm=81; removeOld=yes
    - |
      U: Linen, 220 wide, any colour you have in stock || upholstery=linen; sofaWidthCm=220; colour=dontcare
      A: Linen at 200 cm?
      U: 220 I said ||  || refuse
      A: 220, sorry. Place it for delivery on May 4?
      U: Yes do || deliverOn=2027-05-04 || agree, book
- name: engraved_gift
  description: Order a personalised engraved present.
  openers: ["I'd like something engraved", "do you do personalised gifts", "after a keepsake with some words on"]
  slots:
    item: {type: text, description: Object to engrave, called: [item, gift], ask: ["What would you like engraved?", "Which item?"], say: ["I'll take the {}", "engrave a {}", "the gift is a {}"], add: ["on a {}"], values: [hip flask, locket, fountain pen, pewter tankard, oak chopping board, keyring, silver photo frame, compass]}
    front_text: {type: text, description: Words on the front, called: [front wording], ask: ["What goes on the front?", "Front inscription?"], say: ["the front should say {}", "put {} on the front", "on the face write {}"], add: ["with {} on the front"], values: [Best Man, Grandad, Happy Retirement, JRT, Always, Head Chef, To the moon and back, Well done you]}
    back_text: {type: text, description: Words on the reverse, called: [back wording], ask: ["And on the back?", "Anything on the reverse?"], say: ["the back should say {}", "put {} on the reverse", "underneath write {}"], add: ["with {} on the back"], values: [Love Mum, From all of us, Est 1987, Forever, Never forget, xxx, With thanks for everything, Class of 27]}
    font: {type: enum, description: Lettering style, called: [font, lettering], ask: ["Which lettering?", "What font?"], say: ["use {} lettering", "do it in {}", "I like the {} font"], add: ["in {}"], values: {script: [cursive, italic], block: [capitals], gothic: [blackletter]}, implied: {script: ["make it look handwritten"], gothic: ["like a medieval manuscript"], block: ["big plain square letters"]}}
    gift_wrap: {type: boolean, description: Gift wrapped, called: [wrapping], ask: ["Gift wrapped?", "Shall we wrap it?"], implied: {"yes": ["wrap it up nicely", "with paper and a bow", "I'm hopeless at wrapping so you do it"], "no": ["I'll wrap it myself", "no wrapping", "a plain box is fine"]}}
    need_by: {type: date, looks: ahead, description: Deadline, called: [deadline], ask: ["When do you need it?", "Needed by?"], say: ["I need it by {}", "I'm giving it to him {}", "it must be done for {}"], add: ["by {}"]}
    proof_to: {type: email, description: Address for the proof, called: [email], ask: ["Where do we email the proof?", "Email address?"], say: ["send the proof to {}", "my email's {}", "show me a mock-up at {}"], add: []}
  dialogues:
    - |
      U: A hip flask with Best Man on the front and Cheers Dave on the back || item=hip flask; front_text=Best Man; back_text=Cheers Dave
      A: Which lettering?
      U: Like handwriting || font=script
      U: Actually swap the two sides over || front_text=Cheers Dave; back_text=Best Man
    - |
      A: For a retirement we suggest a fountain pen or a compass.
      U: oh the second, he sails || item=compass
      A: Front inscription?
      U: fair winds || front_text=fair winds
      A: Needed by?
      U: end of the month || need_by=2027-03-31
    - |
      U: locket, capitals, gift wrapped || item=locket; font=block; gift_wrap=yes
      U: back: See you Friday || back_text=See you Friday
      U: proof to mel_h@example.com || proof_to=mel_h@example.com
    - |
      U: how many letters fit on a keyring ||  || ask
      A: Twelve a side.
      U: ok ill have one saying Grandad, any font || item=keyring; front_text=Grandad; font=dontcare
      A: Wrapping is 3 pounds. Want it?
      U: the kids will do that || gift_wrap=no || refuse
    - |
      U: There's a typo on my order, the front should read Katharine || front_text=Katharine || change
      A: Corrected. Where shall I send the new proof?
      U: p dot winter at example dot org. Can I still have it by Monday? I need it then || proof_to=p.winter@example.org; need_by=2027-03-15 || ask
      A: Yes. Go ahead and engrave?
      U: Not until I've seen the proof ||  || refuse
- name: print_job
  description: Order leaflets from a print shop.
  openers: ["I need some flyers printed", "can you run off some leaflets", "got a print job for you"]
  slots:
    copies: {type: integer, range: [25, 5000], description: Copies to print, called: [copies, print run], ask: ["How many copies?", "What's the run?"], say: ["print {} copies", "I need {} of them", "a run of {}"], add: ["{} copies"]}
    pp: {type: integer, range: [2, 48], description: Pages per copy, called: [pages, page count], ask: ["How many pages?", "Page count?"], say: ["it's {} pages long", "each has {} pages", "the PDF runs to {} pages"], add: ["of {} pages"]}
    stock: {type: enum, description: Paper type, called: [paper], ask: ["Which paper?", "What stock?"], say: ["print on {}", "I'd like {} paper", "use the {} stock"], add: ["on {}"], values: {gloss: [glossy], matte: [matt], recycled: [eco], card: [cardstock]}, implied: {gloss: ["I want them shiny"], card: ["something stiff that stands up"], recycled: ["whatever's kindest to trees"]}}
    finishing: {type: enum, multiple: true, description: Finishing steps, called: [finishing], ask: ["Any finishing?", "How should they be finished?"], say: ["I want them {}", "have them {}", "they need to be {}"], add: ["{}"], values: {folded: [creased], stapled: [saddle stitched], laminated: [plastic coated], hole_punched: [hole punched, drilled]}, implied: {laminated: ["they've got to survive the rain"], hole_punched: ["they're going in ring binders"]}}
    full_colour: {type: boolean, description: Colour rather than mono, called: [colour], ask: ["In colour?", "Full color?"], implied: {"yes": ["full colour", "the photos need to be in color", "nice and colourful"], "no": ["black and white", "greyscale will do", "mono only"]}}
    duplex: {type: boolean, description: Printed on both sides, called: [double-sided], ask: ["Double-sided?", "Print on both sides?"], implied: {"yes": ["front and back", "both sides", "double sided please"], "no": ["leave the back blank", "single sided", "one side only"]}}
    ready_at: {type: time, hours: [9, 18], description: Collection time, called: [collection time], ask: ["What time will you collect?", "Ready by when?"], say: ["I'll collect at {}", "have them done by {}", "I'm coming in at {}"], add: ["by {}"]}
  dialogues:
    - |
      U: 500 flyers, glossy, colour, back left blank || copies=500; stock=gloss; full_colour=yes; duplex=no
      A: 750 is only 6 more.
      U: may as well then || copies=750 || agree
      A: Ready by when?
      U: half four || ready_at=16:30
    - |
      U: It's the order of service for my aunt's funeral, eight pages, sixty of them. || pp=8; copies=60
      A: I'm sorry. Folded and stapled?
      U: Yes, please. || finishing=folded+stapled || agree
      A: Which paper?
      U: Nothing shiny. Matt, I think. || stock=matte
    - |
      U: b&w both sides 24 pages || full_colour=no; duplex=yes; pp=24
      U: stapled and hole punched x40 || finishing=stapled+hole_punched; copies=40
      U: no staples actually || finishing=hole_punched
      U: print it ||  || book
    - |
      A: How many copies?
      U: whats the price for 1000 vs 2000 ||  || ask
      A: 70 and 110.
      U: the cheaper one, on whatever paper || copies=1000; stock=dontcare
      A: Any finishing?
      U: theyre going on lamp posts so they need to be waterproof || finishing=laminated
    - |
      U: can i pick my menus up earlier say in two hours || ready_at=12:00 || change
      A: Yes. That's 30 copies on card?
      U: card yes but it was thirty five || stock=card; copies=35 || refuse
      A: 35, got it.
      U: cheers
- name: alterations
  description: Book a garment in with a tailor.
  openers: ["I need something altered", "do you do alterations", "got a job for your seamstress"]
  slots:
    garment: {type: text, description: Garment to alter, called: [garment, item], ask: ["What's the garment?", "What are you bringing in?"], say: ["it's a {}", "I'm bringing my {}", "my {} doesn't fit"], add: ["on a {}"], values: [suit jacket, bridesmaid dress, kilt, wool overcoat, tuxedo, pencil skirt, pair of chinos, vintage silk blouse]}
    work: {type: enum, multiple: true, description: Alterations required, called: [work, alterations], ask: ["What needs doing?", "Which alterations?"], say: ["it needs {}", "I'm after {}", "the job is {}"], add: ["for {}"], values: {hem: [hemming, taking up], take_in: [taking in], let_out: [letting out], new_zip: [a new zip, a new zipper], reline: [relining]}, implied: {hem: ["it drags on the floor"], take_in: ["it hangs off me"], let_out: ["it's got too tight"], reline: ["the lining's in shreds"]}}
    fitting_day: {type: date, looks: ahead, description: Day of the fitting, called: [fitting], ask: ["When can you come to be pinned?", "Which day for the fitting?"], say: ["I can come for a fitting {}", "pin it {}", "I'll try it on for you {}"], add: ["with a fitting {}"]}
    fitting_time: {type: time, hours: [9, 18], description: Time of the fitting, called: [fitting time], ask: ["What time?", "When in the day?"], say: ["I can pop in at {}", "see you at {}", "make the fitting {}"], add: ["at {}"]}
    finished_by: {type: date, looks: ahead, after: fitting_day, description: Day it must be finished, called: [deadline, finish date], ask: ["When must it be ready?", "When are you wearing it?"], say: ["it has to be finished by {}", "I'm wearing it {}", "I need it done for {}"], add: ["ready by {}"]}
    client: {type: text, pool: person, description: Customer name, called: [name], ask: ["Name for the ticket?", "Your name?"], say: ["I'm {}", "put {} on the ticket", "the name's {}"], add: []}
  dialogues:
    - |
      U: my bridesmaid dress is way too long and the zip's bust || garment=bridesmaid dress; work=hem+new_zip
      A: When must it be ready?
      U: wedding's the 27th so the day before || finished_by=2027-03-26
      A: Fitting tomorrow at 11?
      U: perfect || fitting_day=2027-03-11; fitting_time=11:00 || agree
    - |
      A: What needs doing?
      U: I've lost 20 pounds and my tuxedo swims on me. || garment=tuxedo; work=take_in
      A: Well done! Friday or Monday for pinning?
      U: Can't do Friday, so the other. Around 5:15. || fitting_day=2027-03-15; fitting_time=17:15
      A: Name?
      U: Walter Briggs || client=Walter Briggs
    - |
      U: wool overcoat relining and letting out || garment=wool overcoat; work=reline+let_out
      U: fitting saturday, ready ten days after || fitting_day=2027-03-13; finished_by=2027-03-23
      U: just the lining on second thoughts || work=reline
    - |
      U: Is Maria still with you? She did my trousers in 2019. ||  || ask
      A: She is. What have you got?
      U: A kilt, wants taking up. No hurry, whenever it's done. || garment=kilt; work=hem; finished_by=dontcare
      A: Shall I book a fitting?
      U: Aye, this afternoon at two. || fitting_day=2027-03-10; fitting_time=14:00 || agree, book
    - |
      U: need to cancel my fitting ||  || cancel
      A: Name?
      U: joy adeyemi || client=joy adeyemi
      A: Would you like to rebook?
      U: not right now ||  || refuse
- name: laundry_pickup
  description: Have laundry collected, cleaned and brought home.
  openers: ["can you collect my laundry", "I've a pile of washing for you", "need a laundry pickup"]
  slots:
    bags: {type: integer, range: [1, 8], description: Bags of washing, called: [bags], ask: ["How many bags?", "Number of bags?"], say: ["I've got {} bags", "there are {} loads bagged up", "it fills {} sacks"], add: ["{} bags"]}
    shirts_to_press: {type: integer, range: [2, 25], description: Shirts to iron, called: [shirts, ironing], ask: ["How many shirts to press?", "How many for ironing?"], say: ["iron {} shirts", "{} shirts need pressing", "I want {} shirts on hangers"], add: ["plus {} shirts to iron"]}
    dry_clean: {type: text, multiple: true, description: Items for dry cleaning, called: [dry cleaning], ask: ["Anything to dry clean?", "Which items are dry clean only?"], say: ["dry clean the {}", "the {} can't go in the machine", "for dry cleaning there's my {}"], add: [], values: [navy suit, silk tie, cashmere jumper, curtains, evening gown, blazer, king size feather duvet, sari]}
    pickup_address: {type: text, pool: address, description: Where to collect, called: [pickup address], ask: ["Where do we collect?", "Pickup address?"], say: ["collect from {}", "the bags are at {}", "pick up at {}"], add: ["from {}"]}
    dropoff_address: {type: text, pool: address, description: Where clean laundry goes, called: [drop-off address], ask: ["Where do we deliver it?", "Drop-off address?"], say: ["deliver it clean to {}", "drop it off at {}", "afterwards take it to {}"], add: ["delivered to {}"]}
    pickup_at: {type: time, hours: [7, 21], description: Collection time, called: [pickup time], ask: ["What time shall we come?", "Pickup time?"], say: ["come at {}", "it'll be by the door at {}", "send the driver for {}"], add: ["at {}"]}
    unscented: {type: boolean, description: Fragrance-free detergent, called: [unscented detergent], ask: ["Fragrance-free detergent?", "Want it unscented?"], implied: {"yes": ["perfume sets off my eczema", "no fragrance", "use the unscented stuff"], "no": ["I love the lavender smell", "scented is fine", "your usual perfumed powder"]}}
  dialogues:
    - |
      U: 3 bags from 22 Quay Road || bags=3; pickup_address=22 Quay Road
      A: Where do we deliver it?
      U: same place || dropoff_address=22 Quay Road
      A: Fragrance-free detergent?
      U: baby has eczema so yes || unscented=yes
    - |
      U: I have a blazer and a silk tie for dry cleaning, and five shirts to iron. || dry_clean=blazer+silk tie; shirts_to_press=5
      A: We can come at 6 this evening.
      U: An hour later would be better. || pickup_at=19:00 || refuse
      U: And I've just found two more shirts. || shirts_to_press=7
    - |
      U: pick up 8 elm court drop at my office 300 market street || pickup_address=8 elm court; dropoff_address=300 market street
      U: one bag whenever you like || bags=1; pickup_at=dontcare
      U: book that ||  || book
    - |
      A: Anything to dry clean?
      U: curtains and a sari || dry_clean=curtains+sari
      A: Curtains take nine days.
      U: oh skip those, do my navy suit instead. is that quicker || dry_clean=sari+navy suit || ask
      A: Two days.
      U: fab. scented is fine btw || unscented=no
    - |
      U: Need to change today's pickup to 4:30 || pickup_at=16:30 || change
      A: Done. Still two bags and ten shirts?
      U: Two bags, yes. No ironing after all, zero shirts. || bags=2; shirts_to_press=0
      A: Updated.
      U: Lovely drying weather isn't it ||  || off_topic
- name: tool_hire
  description: Hire tools from a hardware counter.
  openers: ["I need to hire some tools", "do you rent out equipment", "got a DIY job and no kit"]
  slots:
    tools: {type: text, multiple: true, description: Tools hired, called: [tools, kit], ask: ["Which tools?", "What do you need?"], say: ["I need the {}", "rent me your {}", "I'm after the {}"], add: ["namely the {}"], values: [floor sander, cement mixer, wallpaper steamer, jackhammer, wet tile saw, rotavator, dehumidifier, extension ladder]}
    hireFrom: {type: date, looks: ahead, description: First day of hire, called: [start day], ask: ["From when?", "When do you start?"], say: ["I'll collect {}", "the job starts {}", "start the hire {}"], add: ["from {}"]}
    hireTo: {type: date, looks: ahead, after: hireFrom, description: Day the hire ends, called: [end day], ask: ["Until when?", "When will you be finished?"], say: ["I'll keep it till {}", "I'll be finished {}", "end the hire {}"], add: ["until {}"]}
    power: {type: enum, description: Power source, called: [power], ask: ["How should it be powered?", "Mains, battery or petrol?"], say: ["I want the {} version", "give me {} kit", "it should be {}"], add: [], values: {mains: [corded, plug-in], battery: [cordless], petrol: [gas powered]}, implied: {mains: ["I'll run an extension lead"], battery: ["something I can charge overnight"], petrol: ["one with an engine"]}}
    waiver: {type: boolean, description: Damage waiver bought, called: [damage waiver], ask: ["Add the damage waiver?", "Want breakage cover?"], implied: {"yes": ["cover me in case I break it", "add the waiver", "I'm clumsy so insure it"], "no": ["I'll risk it", "no waiver", "my trade policy covers breakage"]}}
    deposit: {type: number, range: [20, 400], money: true, description: Deposit left, called: [deposit], ask: ["How much deposit will you leave?", "Deposit amount?"], say: ["I'll leave {} deposit", "hold {} on my card", "I can put down {}"], add: []}
    tradeAcct: {type: text, code: ["T#####", "AA-####"], description: Trade account number, called: [account number], ask: ["Trade account number?", "What's your account?"], say: ["my account is {}", "charge it to {}", "trade card {}"], add: ["on account {}"]}
  dialogues:
    - |
      U: floor sander from friday, back 3 days later || tools=floor sander; hireFrom=2027-03-12; hireTo=2027-03-15
      A: You'll want an edger too.
      U: ok stick that on || tools=floor sander+edger || agree
      A: Damage waiver?
      U: ill chance it || waiver=no
    - |
      U: It's for the allotment, no sockets, so a rotavator with an engine. || tools=rotavator; power=petrol
      A: When?
      U: Saturday to Sunday. || hireFrom=2027-03-13; hireTo=2027-03-14
      A: Deposit's 80. All right?
      U: That's fine. || deposit=80 || agree
    - |
      U: acct T40922 || tradeAcct=T40922
      U: jackhammer + cement mixer tmrw, corded || tools=jackhammer+cement mixer; hireFrom=2027-03-11; power=mains
      U: got a mixer off a mate so not that || tools=jackhammer
    - |
      U: Can I keep the dehumidifier longer? || tools=dehumidifier || change
      A: Until when?
      U: Tuesday. No, the walls are soaked, a week from today. || hireTo=2027-03-17
      A: Want breakage cover for the extra days?
      U: What's it cost? ||  || ask
    - |
      A: Mains or battery?
      U: either || power=dontcare
      A: Deposit is 150, or 50 with the waiver.
      U: second option || deposit=50; waiver=yes
      A: And which tool was it?
      U: wet tile saw go ahead and reserve it || tools=wet tile saw || book
- name: team_shirts
  description: Order printed shirts for a club or group.
  openers: ["we need shirts for our club", "can you print some tops", "I'm ordering kit for the team"]
  slots:
    club_name: {type: text, description: Name printed on the chest, called: [team name], ask: ["What's the team called?", "What name goes on the chest?"], say: ["we're the {}", "print {} across the chest", "the club is called {}"], add: ["for the {}"], values: [Riverside Rovers, Quizzly Bears, Night Owls, Eastgate Ladies Darts, Harriers, Tuesday Plodders, Pin Pals, St Anne's Bell Ringers]}
    sponsor: {type: text, pool: company, description: Sponsor printed on the back, called: [sponsor], ask: ["Who's your sponsor?", "Which sponsor goes on the back?"], say: ["we're sponsored by {}", "{} goes on the back", "our backer is {}"], add: ["sponsored by {}"]}
    adult_qty: {type: integer, range: [4, 60], description: Adult shirts, called: [adult shirts], ask: ["How many adult shirts?", "How many for grown-ups?"], say: ["{} in adult sizes", "we need {} for the adults", "{} senior shirts"], add: ["for {} adults"]}
    junior_qty: {type: integer, range: [2, 40], description: Children's shirts, called: [junior shirts, kids' shirts], ask: ["How many junior?", "How many for children?"], say: ["{} in kids' sizes", "the juniors need {}", "{} youth shirts"], add: ["for {} kids"]}
    style: {type: enum, description: Kind of top, called: [style], ask: ["Which style?", "What kind of top?"], say: ["we want {}", "print on {}", "go with {}"], add: ["on {}"], values: {tee: [t-shirts, tees], polo: [polos], hoodie: [hoodies], vest: [singlets, tank tops]}, implied: {polo: ["they need a collar"], hoodie: ["something warm with a hood"], vest: ["sleeveless for running"]}}
    unit_budget: {type: number, range: [6, 40], money: true, description: Budget per shirt, called: [price per shirt], ask: ["Budget per shirt?", "How much each?"], say: ["we can pay {} each", "keep them to {} a shirt", "{} apiece at most"], add: ["at {} each"]}
    contact_tel: {type: phone, description: Organiser's phone, called: [phone], ask: ["Contact number?", "What number can we call?"], say: ["ring me on {}", "I'm on {}", "my phone is {}"], add: []}
  dialogues:
    - |
      U: Polos for the Night Owls, 14 adults and 6 kids || style=polo; club_name=Night Owls; adult_qty=14; junior_qty=6
      A: Any sponsor?
      U: Hartley Plumbing || sponsor=Hartley Plumbing
      U: Just had a text, they've pulled out. Take them off || sponsor=
    - |
      A: How many adult shirts?
      U: eleven players three subs and me || adult_qty=15
      A: And junior?
      U: same again || junior_qty=15
      A: Budget per shirt?
      U: twelve fifty || unit_budget=12.5
    - |
      U: sleeveless ones for the Harriers || style=vest; club_name=Harriers
      U: 30 youth || junior_qty=30
      U: call 312 555 0144 when ready || contact_tel=3125550144
    - |
      U: we came 3rd out of 12 last season so we're treating ourselves. how much are hoodies ||  || ask
      A: 28 each.
      U: bit steep, what else is there ||  || another
      A: Tees at 9.
      U: sold. 8 adult || style=tee; unit_budget=9; adult_qty=8 || agree
    - |
      A: What name goes on the chest?
      U: Pin Pals, and Delta Tires on the back || club_name=Pin Pals; sponsor=Delta Tires
      A: Budget?
      U: Doesn't matter, the sponsor's paying || unit_budget=dontcare
      A: Pin Pals front, Delta Tires back. Order them?
      U: Yup ||  || agree, book
- name: picture_framing
  description: Have a picture framed to measure.
  openers: ["I'd like something framed", "do you do custom frames", "need a frame made up"]
  slots:
    artwork: {type: text, description: What is being framed, called: [piece, picture], ask: ["What are we framing?", "What's the piece?"], say: ["it's a {}", "I want my {} framed", "the piece is a {}"], add: ["for a {}"], values: [watercolour, football shirt, diploma, wedding photo, map of Cornwall, cross stitch sampler, gig poster, charcoal sketch]}
    w_cm: {type: number, range: [10, 120], description: Width in centimetres, called: [width], ask: ["How wide?", "Width in cm?"], say: ["it's {} cm wide", "{} across", "side to side it's {}"], add: ["{} cm wide"]}
    h_cm: {type: number, range: [10, 150], description: Height in centimetres, called: [height], ask: ["How tall?", "Height in cm?"], say: ["it's {} cm tall", "{} high", "top to bottom it's {}"], add: ["{} cm high"]}
    moulding: {type: enum, description: Frame finish, called: [frame, moulding], ask: ["Which frame?", "What finish?"], say: ["I'd like a {} frame", "frame it in {}", "{} would suit the room"], add: ["in {}"], values: {oak: [light wood], black: [ebony], gilt: [gold], aluminium: [aluminum, brushed metal]}, implied: {gilt: ["ornate and shiny like an old master"], oak: ["natural timber with the grain showing"]}}
    uv_glass: {type: boolean, description: UV-filtering glass, called: [UV glass], ask: ["Want UV glass?", "Shall we use anti-fade glass?"], implied: {"yes": ["I don't want it to fade", "use the museum glass", "it needs protecting from the sun"], "no": ["ordinary glass", "no UV coating", "basic glazing will do"]}}
    mount: {type: boolean, description: Card mount around the picture, called: [mount, mat], ask: ["With a mount?", "Do you want a mat around it?"], implied: {"yes": ["give it a card border", "with a mat", "I'd like it mounted"], "no": ["run it right to the edge", "no mount", "skip the border"]}}
    notify: {type: phone, description: Number to text when ready, called: [mobile], ask: ["Which number do we text?", "Your mobile?"], say: ["text me on {}", "let me know on {}", "my mobile's {}"], add: []}
  dialogues:
    - |
      U: gig poster, 50 wide by 70 || artwork=gig poster; w_cm=50; h_cm=70
      A: Frame?
      U: black, no border || moulding=black; mount=no
      U: sorry its landscape so flip those numbers || w_cm=70; h_cm=50
    - |
      U: My grandmother painted this watercolour in 1952 and I'm terrified of it fading. || artwork=watercolour; uv_glass=yes
      A: I'd suggest gilt with a cream mount.
      U: The mount yes, but gold's too fussy. Oak. || mount=yes; moulding=oak
      A: How wide?
      U: 32.5, and it's square. || w_cm=32.5; h_cm=32.5
    - |
      U: diploma brushed metal regular glass || artwork=diploma; moulding=aluminium; uv_glass=no
      U: text six one seven five five five
      U: zero one two two || notify=6175550122
    - |
      A: How tall is it?
      U: I only know it's 60 across || w_cm=60
      A: We can measure. UV glass?
      U: Is it much dearer? ||  || ask
      A: About 25 more.
      U: Fine, do it. Any frame you think suits || uv_glass=yes; moulding=dontcare || agree
    - |
      U: i left a football shirt with you monday, can i switch to gold || artwork=football shirt; moulding=gilt || change
      A: Yes. Do we still text 07700 900210?
      U: no thats my old one, 07700 900874 || notify=07700900874 || refuse
      A: Updated.
      U: ta
- name: gift_card
  description: Buy a department store e-gift card.
  openers: ["I'd like to buy a gift card", "can I send a voucher", "need a last minute e-gift"]
  slots:
    amount: {type: number, range: [10, 500], money: true, description: Value loaded, called: [amount, value], ask: ["How much on it?", "What value?"], say: ["load it with {}", "make it worth {}", "put {} on it"], add: ["for {}"]}
    toName: {type: text, pool: first_name, description: Recipient's first name, called: [their name], ask: ["Who's it for?", "Their first name?"], say: ["it's for {}", "make it out to {}", "{} is getting it"], add: ["for {}"]}
    toEmail: {type: email, description: Where the card is sent, called: [their email], ask: ["What's their email?", "Where should the card go?"], say: ["send the card to {}", "her email is {}", "he'll get it at {}"], add: ["to {}"]}
    receiptEmail: {type: email, description: Where the buyer's receipt goes, called: [my email, receipt address], ask: ["And your own email?", "Where do we send the receipt?"], say: ["the receipt goes to {}", "my own email is {}", "confirm to me at {}"], add: []}
    design: {type: enum, description: Artwork on the card, called: [design], ask: ["Which design?", "What's the occasion?"], say: ["use the {} design", "I like the {} one", "give it a {} theme"], add: ["with the {} design"], values: {birthday: [balloons], thank_you: [thank you, thanks], wedding: [just married], new_baby: [new baby, stork]}, implied: {birthday: ["she's turning thirty"], wedding: ["they're tying the knot"], new_baby: ["she's just given birth"], thank_you: ["I want to show I'm grateful"]}}
    sendDate: {type: date, looks: ahead, description: Day it is emailed, called: [send date], ask: ["Which day should it go?", "When shall we send it?"], say: ["send it {}", "hold it until {}", "it should land {}"], add: ["to arrive {}"]}
    anonymous: {type: boolean, description: Hide the sender, called: [anonymous], ask: ["Send it anonymously?", "Hide your name?"], implied: {"yes": ["don't say who it's from", "keep me a secret", "leave my name off"], "no": ["I want the credit", "show my name", "they should know it's from me"]}}
  dialogues:
    - |
      U: $50 for my niece Zoe, she turns 16 on the 18th so send it then || amount=50; toName=Zoe; design=birthday; sendDate=2027-03-18
      A: Her email?
      U: zoe.k@example.com, and mine's auntb@example.org || toEmail=zoe.k@example.com; receiptEmail=auntb@example.org
      A: Hide your name?
      U: No way, I want the credit || anonymous=no
    - |
      A: We have 25, 40 or 100.
      U: middle || amount=40
      A: Where should the card go?
      U: to me, i'll print it. sam at example dot net || toEmail=sam@example.net
      A: And the receipt?
      U: same || receiptEmail=sam@example.net
    - |
      U: stork design 75 quid today || design=new_baby; amount=75; sendDate=2027-03-10
      U: tom's chipping in another 25 || amount=100
      U: its for nadia. buy it || toName=nadia || book
    - |
      U: Do they expire? ||  || ask
      A: After two years.
      U: Good. One for Frank next door, but he mustn't know it's from me. || toName=Frank; anonymous=yes
      A: Which design?
      U: He won't notice, any. || design=dontcare
    - |
      U: i scheduled a card and got the address wrong ||  || change
      A: What should it be?
      U: lee.park@example.com || toEmail=lee.park@example.com
      A: Fixed. Still sending on Saturday?
      U: yep || sendDate=2027-03-13 || agree
- name: made_to_measure_blinds
  description: Book a home visit to measure for blinds.
  openers: ["I'm after some new blinds", "can someone come and measure for shades", "we need blinds fitting"]
  slots:
    rooms: {type: text, multiple: true, description: Rooms needing blinds, called: [rooms], ask: ["Which rooms?", "Where are they going?"], say: ["they're for the {}", "we're doing the {}", "measure the {}"], add: ["for the {}"], values: [kitchen, nursery, master bedroom, conservatory, den, downstairs loo, landing, attic studio]}
    blind_type: {type: enum, description: Kind of blind, called: [type, style], ask: ["What kind of blind?", "Which style?"], say: ["we'd like {} blinds", "I'm leaning towards {}", "bring {} samples"], add: ["{} ones"], values: {roller: [roll-up], venetian: [slatted], roman: [soft fold], vertical: [louvre]}, implied: {venetian: ["horizontal slats that tilt"], vertical: ["those long strips like in offices"], roller: ["the kind that winds round a tube"]}}
    window_count: {type: integer, range: [1, 16], description: Windows to cover, called: [windows], ask: ["How many windows?", "Number of windows?"], say: ["there are {} windows", "{} windows need doing", "we've {} to cover"], add: ["on {} windows"]}
    blackout: {type: boolean, description: Blackout lining, called: [blackout], ask: ["Blackout lining?", "Should they block all light?"], implied: {"yes": ["it has to be pitch dark", "I sleep days", "with blackout"], "no": ["let some light through", "no blackout", "sheer is fine"]}}
    motorised: {type: boolean, description: Electric operation, called: [motor], ask: ["Motorised?", "Want them electric?"], implied: {"yes": ["I want a remote", "electric ones", "they should open from my phone"], "no": ["a pull cord is fine", "manual please", "no motors"]}}
    visit_on: {type: date, looks: ahead, description: Day of the measuring visit, called: [visit day], ask: ["When can we measure?", "Which day are you home?"], say: ["come round {}", "measure up {}", "I'm off work {}"], add: ["on {}"]}
    postcode: {type: text, pool: postcode, description: Postcode of the home, called: [postcode, zip code], ask: ["Postcode?", "What's your zip?"], say: ["we're in {}", "the postcode is {}", "my zip is {}"], add: ["at {}"]}
  dialogues:
    - |
      U: baby wakes at 5 with the sun, need the nursery totally dark || rooms=nursery; blackout=yes
      A: A roller does that best.
      U: ok roller. do the landing as well || blind_type=roller; rooms=nursery+landing || agree
      A: How many windows?
      U: two in hers one on the landing || window_count=3
    - |
      A: Postcode?
      U: LS6 2QT || postcode=LS6 2QT
      A: We're nearby on Thursday.
      U: Thursdays are no good. What else? ||  || refuse, another
      A: Monday the 15th.
      U: Book that. || visit_on=2027-03-15 || agree, book
    - |
      U: conservatory 12 windows with a remote || rooms=conservatory; window_count=12; motorised=yes
      U: how much do motors add ||  || ask
      A: 90 each.
      U: yikes cords it is || motorised=no
    - |
      U: Kitchen, den and master bedroom. The kind with slats that tilt. || rooms=Kitchen+den+master bedroom; blind_type=venetian
      A: When can we measure?
      U: Any day. Zip's 60614. || visit_on=dontcare; postcode=60614
      U: My wife says the den's getting drapes, so drop that. || rooms=Kitchen+master bedroom
    - |
      U: your man is due tomorrow can he come the day after instead || visit_on=2027-03-12 || change
      A: Yes. Still vertical samples?
      U: no we've gone off those bring roman || blind_type=roman || refuse
      A: Blackout lining?
      U: no we like the light || blackout=no
