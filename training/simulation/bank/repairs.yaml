# Model-written and model-labelled.
- name: watch_repair
  description: Leave a watch with a watchmaker.
  openers: ["my watch needs fixing", "do you repair watches", "got a watch that wants looking at"]
  slots:
    owner: {type: text, pool: person, description: Name on the ticket, called: [name], ask: ["Name for the ticket?", "Whose watch is it?"], say: ["it belongs to {}", "put {} on the ticket", "I'm {}"], add: []}
    movement: {type: enum, description: Kind of watch, called: [type, movement], ask: ["What kind of watch?", "Quartz, automatic or hand-wound?"], say: ["it's a {} watch", "the movement is {}", "mine's the {} sort"], add: [], values: {quartz: [battery], automatic: [self-winding], manual_wind: [hand-wound, wind-up]}, implied: {quartz: ["it takes a little cell"], automatic: ["it winds itself as I move"], manual_wind: ["I turn the crown every morning"]}}
    faults: {type: text, multiple: true, description: What is wrong, called: [faults, problems], ask: ["What's wrong with it?", "What needs doing?"], say: ["it's got {}", "the trouble is {}", "please sort out {}"], add: ["with {}"], values: [cracked glass, loose crown, condensation under the crystal, broken clasp, stuck date wheel, bent second hand, worn strap, scratched bezel]}
    drop_off: {type: date, looks: ahead, description: Day it is brought in, called: [drop-off day], ask: ["When will you bring it?", "Dropping off when?"], say: ["I'll bring it in {}", "I can drop it {}", "you'll have it {}"], add: []}
    needed_by: {type: date, looks: ahead, after: drop_off, description: Day it must be ready, called: [ready date], ask: ["When do you need it back?", "Any deadline?"], say: ["I need it back by {}", "have it ready for {}", "I'd collect {}"], add: ["by {}"]}
    spend_limit: {type: number, range: [30, 900], money: true, description: Most to spend without a call, called: [limit, budget], ask: ["What's your limit?", "How much can we spend without ringing?"], say: ["don't go over {}", "I'll pay up to {}", "ring me if it's above {}"], add: ["for under {}"]}
    polish: {type: boolean, description: Polish the case, called: [polish], ask: ["Shall we polish the case?", "Want it buffed?"], implied: {"yes": ["make it shine like new", "buff the case too", "get the scuffs out"], "no": ["leave the patina", "no polishing", "I like the dings"]}}
  dialogues:
    - |
      U: Grandad's old Omega, the sort you wind each morning. Cracked glass and it loses ten minutes a day || movement=manual_wind; faults=Cracked glass+loses ten minutes a day
      A: Shall we polish it too?
      U: No, those marks are his || polish=no
      A: Limit?
      U: Call me past 250 || spend_limit=250
    - |
      A: Watch counter.
      U: can i drop one in tomorrow and get it back saturday || drop_off=2027-03-11; needed_by=2027-03-13 || ask
      A: Depends what's wrong.
      U: just a flat battery || faults=flat battery; movement=quartz
      U: oh and a loose clasp || faults=flat battery+loose clasp
    - |
      U: self winder, fogged dial, crown won't screw down || movement=automatic; faults=fogged dial+crown won't screw down
      U: Hugo Brandt || owner=Hugo Brandt
      U: no rush on it at all || needed_by=dontcare
    - |
      U: how much is a service on a 1968 Seiko || || ask
      A: From 180.
      U: ouch. just the broken strap then, 40 tops || faults=broken strap; spend_limit=40
      A: Bring it Friday?
      U: yep || drop_off=2027-03-12 || agree
    - |
      U: I said I'd bring my watch today but it'll be Monday now || drop_off=2027-03-15 || change
      A: It takes a week from then.
      U: A week after is fine || needed_by=2027-03-22 || agree
      A: Name?
      U: It's my wife's, Carmen Ortiz || owner=Carmen Ortiz
    - |
      A: I have stuck date, scratched crystal, and a polish.
      U: forget the crystal, keep the other two || faults=stuck date; polish=yes
      A: Quartz?
      U: no theres a rotor you can see swinging in the back || movement=automatic || refuse
      U: go ahead with it || || book
    - |
      U: dropped it and the minute hand fell off. wedding on the 27th so need it the day before || faults=minute hand fell off; needed_by=2027-03-26
      A: Congratulations!
      U: ha thanks, 120 guests, god help us || || off_topic
      U: shine it up for the photos too || polish=yes
    - |
      U: Please cancel the repair for Tess Adler || owner=Tess Adler || cancel
      A: Was it the price? We could do it for 90.
      U: I'd go to 75 || spend_limit=75 || refuse
      A: All right, 75.
      U: Then carry on || || agree, book
    - |
      A: What's wrong with it?
      U: glass is fine, it's that it keeps stopping || faults=keeps stopping
      A: Drop off on Thursday or Friday?
      U: the latter. max 100, er, 150 || drop_off=2027-03-12; spend_limit=150
      U: actually no limit set yet, let me think || spend_limit=
- name: cobbler_ticket
  description: Shoe repair order.
  openers: ["can you mend some shoes", "I've got footwear that needs repairing", "hi, is this the cobbler"]
  slots:
    footwear: {type: enum, description: Kind of footwear, called: [type of shoe], ask: ["What sort of shoes?", "What are they?"], say: ["they're {}", "it's my {}", "I'm bringing {}"], add: ["for my {}"], values: {boots: [ankle boots, walking boots], dress_shoes: [brogues, oxfords, loafers], heels: [stilettos, pumps], sneakers: [trainers], sandals: [slides]}, implied: {boots: ["they're Doc Martens"], sneakers: ["they're Air Jordans"], sandals: ["it's my Birkenstocks"]}}
    damage: {type: text, multiple: true, description: Damage to repair, called: [damage], ask: ["What's the damage?", "What needs mending?"], say: ["they have {}", "can you fix {}", "the damage is {}"], add: ["with {}"], values: [hole in the sole, worn heel tips, broken zip, split seam, missing eyelet, torn lining, salt stains, snapped buckle]}
    pairs: {type: integer, range: [1, 6], description: Pairs to repair, called: [pairs], ask: ["How many pairs?", "Just the one pair?"], say: ["{} pairs need doing", "there are {} pairs of shoes", "I'm leaving {} pairs"], add: []}
    laces_qty: {type: integer, range: [0, 5], description: Sets of new laces, called: [laces], ask: ["How many sets of laces?", "Any new laces?"], say: ["throw in {} sets of laces", "{} lots of laces", "I'll take {} packs of laces"], add: []}
    collectDay: {type: date, looks: ahead, description: Collection day, called: [pick-up day], ask: ["When will you collect?", "Needed for when?"], say: ["I'll fetch them {}", "I need them for {}", "pick up {}"], add: ["for {}"]}
    collectTime: {type: time, hours: [8, 18], description: Collection time, called: [pick-up time], ask: ["About what time?", "What time will you be in?"], say: ["I'll be in at {}", "I pass by at {}", "ready for {} please"], add: []}
    mobile: {type: phone, description: Number to text, called: [mobile], ask: ["Number to text?", "Your mobile?"], say: ["text me on {}", "my number is {}", "I'm on {}"], add: []}
    waterproof: {type: boolean, description: Add weatherproofing, called: [waterproofing], ask: ["Want them waterproofed?", "Add protector spray?"], implied: {"yes": ["proof them as well", "I'm sick of wet socks", "give them the spray"], "no": ["no spray", "I wax them myself", "they never go out in the rain"]}}
  dialogues:
    - |
      U: my Timberlands have a split seam and a missing eyelet || footwear=boots; damage=split seam+missing eyelet
      A: Waterproof them too?
      U: god yes, and two sets of laces || waterproof=yes; laces_qty=2
      A: Ready Saturday.
      U: I'll come at 11 then || collectDay=2027-03-13; collectTime=11:00 || agree
    - |
      A: How many pairs?
      U: two of mine and one of my husband's, all brogues || pairs=3; footwear=dress_shoes
      A: Laces?
      U: a set for each || laces_qty=3
      A: And the damage?
      U: Worn soles || damage=Worn soles
    - |
      U: emergency, snapped heel on my stilettos, need them 5pm today || damage=snapped heel; footwear=heels; collectTime=17:00; collectDay=2027-03-10
      U: 07700 900418 || mobile=07700900418
      U: 4.30 even better || collectTime=16:30
    - |
      U: can you do anything with Converse || footwear=sneakers || ask
      A: Usually. What's wrong?
      U: peeling rubber, torn lining, grass stains || damage=peeling rubber+torn lining+grass stains
      A: Stains would be 15 extra.
      U: skip that bit || damage=peeling rubber+torn lining || refuse
    - |
      U: I can't collect Friday after all, Tuesday ok? || collectDay=2027-03-16 || change
      A: Fine. Same time, 9?
      U: Same time || collectTime=09:00 || agree
      U: and I've found laces at home so none of those || laces_qty=0
    - |
      A: One pair of sandals, broken strap, with protector?
      U: no protector, they only go to the beach. rest yes || pairs=1; footwear=sandals; damage=broken strap; waterproof=no
      A: Mobile?
      U: oh seven seven double oh
      U: nine hundred five five one || mobile=07700900551
    - |
      U: The puppy got at my loafers. Chewed toe. || footwear=dress_shoes; damage=Chewed toe
      A: Oh dear, how old?
      U: 5 months and 3 slippers down || || off_topic
      A: When do you want them?
      U: whenever they're done || collectDay=dontcare
    - |
      U: 4 pairs of chelseas, stuck zips || pairs=4; footwear=boots; damage=stuck zips
      A: 22 a pair. Ready the 24th.
      U: any quicker? || || another
      A: The 17th if it's only two.
      U: do two then || pairs=2; collectDay=2027-03-17 || agree, book
    - |
      U: are you open till 6 on thursdays || || ask
      A: Yes.
      U: good, ill collect tomorrow at quarter to six || collectDay=2027-03-11; collectTime=17:45
      U: actually dont bother with the job, ive bought new ones || || cancel
- name: roof_repair_callout
  description: Call a roofer out to damage.
  openers: ["I need a roofer", "something's wrong with our roof", "can someone come and look at the roof"]
  slots:
    site_address: {type: text, pool: address, description: Property with the roof, called: [property address], ask: ["Where's the property?", "Address of the job?"], say: ["the house is {}", "the roof is at {}", "come to {}"], add: ["at {}"]}
    billing_address: {type: text, pool: address, description: Where the invoice goes, called: [billing address], ask: ["Where do we send the bill?", "Invoice address?"], say: ["send the bill to {}", "invoice me at {}", "paperwork goes to {}"], add: []}
    covering: {type: enum, description: Roof material, called: [roof type], ask: ["What's the roof made of?", "What kind of roof?"], say: ["it's a {} roof", "the covering is {}", "ours is {}"], add: [], values: {slate: [Welsh slate], tile: [pantile, terracotta], flat_felt: [felt, bitumen], metal: [tin, corrugated steel], thatch: [reed, straw]}, implied: {flat_felt: ["it's that black roll-on stuff"], metal: ["it's zinc sheets"], tile: ["they're the red clay ones"]}}
    defects: {type: text, multiple: true, description: Problems seen, called: [problems, damage], ask: ["What can you see?", "What's the problem?"], say: ["we've got {}", "I can see {}", "the storm left {}"], add: ["about {}"], values: [lifted flashing, loose ridge, sagging in the middle, cracked chimney pot, daylight in the loft, rotten fascia, moss, blocked valley]}
    storeys: {type: integer, range: [1, 5], description: Height in storeys, called: [floors], ask: ["How many storeys?", "How many floors high?"], say: ["it's {} storeys", "the building has {} floors", "{} stories up"], add: []}
    water_in: {type: boolean, description: Water is getting inside, called: [leak], ask: ["Is water coming in?", "Is it leaking indoors?"], implied: {"yes": ["we've got buckets out", "the ceiling's dripping", "the bedroom wall is soaked"], "no": ["it's dry inside", "nothing's come through", "no leak so far"]}}
    visit: {type: date, looks: ahead, description: Day of visit, called: [visit day], ask: ["When can we come?", "Which day are you in?"], say: ["come {}", "someone's in {}", "{} would do"], add: ["{}"]}
  dialogues:
    - |
      U: Wind's left us with a loose ridge and lifted flashing, and there's saucepans all over the landing catching drips || defects=loose ridge+lifted flashing; water_in=yes
      A: Address?
      U: 8 Quarry Bank, bill to the same || site_address=8 Quarry Bank; billing_address=8 Quarry Bank
      A: We can come today.
      U: Please do || visit=2027-03-10 || agree, book
    - |
      U: I'm the landlord of 31 Peel Street, I live at 2 Larch Close so invoice there || site_address=31 Peel Street; billing_address=2 Larch Close
      A: What's wrong?
      U: tenant says ponding and blisters on the bitumen || defects=ponding+blisters; covering=flat_felt
      A: Height?
      U: it's a bungalow || storeys=1
    - |
      U: barn roof, corrugated iron || covering=metal
      U: rust holes and a flapping sheet || defects=rust holes+flapping sheet
      U: any day, hay's still dry thankfully || visit=dontcare; water_in=no
    - |
      A: Is it slate?
      U: no the wavy orange clay ones || covering=tile || refuse
      A: How many floors?
      U: two plus a loft conversion, so three || storeys=3
      A: Monday?
      U: not monday, the day after || visit=2027-03-16 || another
    - |
      U: do you work on reed roofs? ours has bird damage || covering=thatch; defects=bird damage || ask
      A: We do.
      U: also slipped netting. Wren Cottage, Mill Lane || defects=bird damage+slipped netting; site_address=Wren Cottage, Mill Lane
      U: dont book yet, want a price first || || refuse
    - |
      U: You're due on the 19th but it's started coming through the ceiling, can you do tomorrow || water_in=yes; visit=2027-03-11 || change
      A: Is that 40 Ashby Road?
      U: 14 Ashby Road || site_address=14 Ashby Road || refuse
      A: Done.
      U: will you need scaffolding? || || ask
    - |
      A: I've noted moss, cracked chimney pot and rotten fascia.
      U: my nephew scraped the moss off so just the others || defects=cracked chimney pot+rotten fascia
      A: Any damp inside?
      U: loft's bone dry || water_in=no
      A: Friday or Saturday?
      U: the weekend one || visit=2027-03-13
    - |
      U: cancel the roofer for 77 Harbor Drive || site_address=77 Harbor Drive || cancel
      A: The visit on 18 March?
      U: yes || visit=2027-03-18 || agree
      U: send any fee to 500 Main Street || billing_address=500 Main Street
    - |
      U: two storey terrace, Welsh slates, can see daylight in the loft || storeys=2; covering=slate; defects=daylight in the loft
      A: Where shall we bill?
      U: 6 Canal Walk || billing_address=6 Canal Walk
      U: wait thats the house itself, I'll get you the agent's address for the bill later || site_address=6 Canal Walk; billing_address=
- name: band_instrument_workshop
  description: Repairs to wind and bowed instruments.
  openers: ["I've an instrument that needs repair", "do you fix instruments", "can I book something into the workshop"]
  slots:
    family: {type: enum, description: Instrument family, called: [instrument], ask: ["What's the instrument?", "Brass, woodwind or strings?"], say: ["it's a {}", "I play the {}", "I'm bringing a {}"], add: ["for a {}"], values: {brass: [trumpet, trombone, tuba], woodwind: [clarinet, flute, saxophone], strings: [violin, cello, viola], free_reed: [accordion, concertina]}, implied: {strings: ["it's my fiddle"], free_reed: ["it's my old squeezebox"], brass: ["I play cornet in the colliery band"]}}
    problems: {type: text, multiple: true, description: Faults reported, called: [faults], ask: ["What's it doing?", "What's the fault?"], say: ["it has {}", "I'm getting {}", "it needs looking at for {}"], add: ["with {}"], values: [sticky valve, leaky pads, dented bell, slipping pegs, open seam, bent key, buzz on the low notes, torn bellows]}
    serial: {type: text, code: ["######", "AA#####"], description: Serial number, called: [serial], ask: ["Serial number?", "Is there a number stamped on it?"], say: ["the serial is {}", "it's stamped {}", "number on it reads {}"], add: []}
    player: {type: text, pool: person, description: Who plays it, called: [player], ask: ["Who plays it?", "Whose is it?"], say: ["{} plays it", "it belongs to {}", "the player is {}"], add: []}
    collector: {type: text, pool: person, description: Who collects it, called: [person collecting], ask: ["Who'll collect it?", "Who is picking up?"], say: ["{} will collect", "hand it over to {}", "{} is picking it up"], add: []}
    in_on: {type: date, looks: ahead, description: Day it comes in, called: [drop-off], ask: ["When can you bring it?", "Which day?"], say: ["I'll bring it {}", "it can come in {}", "dropping off {}"], add: ["on {}"]}
    loaner: {type: boolean, description: Loan instrument wanted, called: [loan instrument], ask: ["Need a loan instrument?", "Want to borrow one meanwhile?"], implied: {"yes": ["I'll need something to play meanwhile", "can't be without one", "lend me one"], "no": ["I've got a spare", "no loan needed", "I'll enjoy the break"]}}
  dialogues:
    - |
      U: my daughter Elsie Moran sat on her clarinet. bent key and a cracked joint || player=Elsie Moran; family=woodwind; problems=bent key+cracked joint
      A: Need a loan one?
      U: she's got a concert on the 20th so yes || loaner=yes
      A: Who collects?
      U: me, Pat Moran || collector=Pat Moran
    - |
      U: euphonium, sticky valve || family=brass; problems=sticky valve
      U: serial 448190 || serial=448190
      U: in friday, have a backup horn so no loan || in_on=2027-03-12; loaner=no
    - |
      A: What's the instrument?
      U: Double bass || family=strings
      A: And the fault?
      U: I thought open seam but my section leader says fallen soundpost, go with that || problems=fallen soundpost
      A: Tomorrow?
      U: I need to borrow a van. Next option? || || another
      A: Monday.
      U: Monday's good || in_on=2027-03-15 || agree
    - |
      U: Change of plan, Joel Stern will collect, not me || collector=Joel Stern || change
      A: Serial?
      U: hang on, reading it off the bell
      U: YT30962 || serial=YT30962
    - |
      U: inherited a melodeon with torn bellows and two dead notes || family=free_reed; problems=torn bellows+two dead notes
      A: Lovely things.
      U: my uncle played it in pubs for 40 years || || off_topic
      U: there's a musty smell too if you can help that || problems=torn bellows+two dead notes+musty smell
    - |
      A: Tenor sax, leaky pads, played by Andre Cole?
      U: correct || family=woodwind; problems=leaky pads; player=Andre Cole || agree
      A: Collected by?
      U: same person || collector=Andre Cole
      U: book it for the 18th || in_on=2027-03-18 || book
    - |
      U: what do you charge for a loan cello || || ask
      A: Ten a week.
      U: I'll have one. Mine has slipping pegs and a warped bridge || loaner=yes; family=strings; problems=slipping pegs+warped bridge
      U: on second thoughts I can do the pegs myself || problems=warped bridge
    - |
      U: call off tomorrow's trombone job, got the slide free with some oil || in_on=2027-03-11; family=brass || cancel
      A: You also listed a dented bell. Keep it for that?
      U: oh true. yeah keep it for the dented bell || problems=dented bell || agree
      U: won't need the loan one tho || loaner=no
    - |
      A: Whose is it?
      U: Mina Rao's, but Dev Rao does the fetching and carrying || player=Mina Rao; collector=Dev Rao
      A: Flute, was it?
      U: oboe || family=woodwind || refuse
      A: When can it come in?
      U: any day suits || in_on=dontcare
- name: stove_and_range_repair
  description: Engineer for stoves, range cookers and their back boilers.
  openers: ["our stove's playing up", "need an engineer for the range", "do you repair back boilers"]
  slots:
    fuel: {type: enum, description: What it burns, called: [fuel], ask: ["What does it run on?", "Which fuel?"], say: ["it runs on {}", "we burn {}", "it's fired by {}"], add: [], values: {wood: [logs], oil: [kerosene], LPG: [propane, bottled gas], pellet: [biomass pellets], coal: [anthracite]}, implied: {wood: ["we feed it split ash"], LPG: ["it's off the Calor bottles"], pellet: ["you fill a hopper from sacks"]}}
    symptoms: {type: text, multiple: true, description: Faults, called: [faults], ask: ["What's it doing?", "What's wrong?"], say: ["we're getting {}", "there's {}", "I want to report {}"], add: ["with {}"], values: [smoke in the room, cracked firebrick, lukewarm water, banging pipes, sooty flame, warped grate, perished door rope, smell of fumes]}
    postcode: {type: text, pool: postcode, description: Postcode, called: [postcode], ask: ["Postcode?", "Where are you?"], say: ["we're at {}", "postcode {}", "the house is in {}"], add: ["in {}"]}
    age_years: {type: integer, range: [1, 50], description: Age of the appliance, called: [age], ask: ["How old is it?", "Its age in years?"], say: ["it's {} years old", "it went in {} years ago", "we've had it {} years"], add: []}
    broke_on: {type: date, looks: back, description: When the fault began, called: [fault date], ask: ["When did it start?", "Since when?"], say: ["it went wrong {}", "it began {}", "it's been bad since {}"], add: []}
    engineer_on: {type: date, looks: ahead, description: Day of visit, called: [visit day], ask: ["When shall we come?", "Which day are you home?"], say: ["send someone {}", "we're home {}", "come out {}"], add: ["for {}"]}
    eta: {type: time, hours: [8, 17], description: Arrival time, called: [time], ask: ["What time?", "Arriving when?"], say: ["arrive at {}", "{} is fine", "aim for {}"], add: ["at {}"]}
    only_heat: {type: boolean, description: It is the sole source of heat, called: [only heating], ask: ["Is it your only heating?", "Are you without other heat?"], implied: {"yes": ["we've nothing else to keep warm", "it heats the whole house and there's no backup", "it's all we have"], "no": ["we've central heating too", "it's mostly for show", "we have electric heaters"]}}
  dialogues:
    - |
      U: Rayburn's had a sooty flame and lukewarm water since Monday, it's on kerosene || symptoms=sooty flame+lukewarm water; broke_on=2027-03-08; fuel=oil
      A: Any other heating?
      U: none, we're in coats || only_heat=yes
      A: Today at 3?
      U: bless you yes || engineer_on=2027-03-10; eta=15:00 || agree
    - |
      U: log burner cracked glass || fuel=wood; symptoms=cracked glass
      U: LD3 7HP, friday || postcode=LD3 7HP; engineer_on=2027-03-12
      U: not urgent we have radiators as well || only_heat=no
    - |
      A: How old is it?
      U: fitted in 2015 so twelve || age_years=12
      A: Mains gas?
      U: no the tall orange cylinders outside || fuel=LPG || refuse
      A: Fault?
      U: pilot goes out, started the day before yesterday || symptoms=pilot goes out; broke_on=2027-03-08
    - |
      U: Can the engineer come at 2 rather than 9 on Tuesday || eta=14:00; engineer_on=2027-03-16 || change
      A: Yes. Still for banging pipes?
      U: That, and now a drip from the back boiler || symptoms=banging pipes+drip from the back boiler || agree
      U: should I stop lighting it? || || ask
    - |
      U: jammed auger, the hopper's full but nothing feeds || symptoms=jammed auger; fuel=pellet
      A: I have the 17th at 8 or the 19th at 1.
      U: first one || engineer_on=2027-03-17; eta=08:00
      A: Postcode?
      U: 05672 || postcode=05672
    - |
      U: Is the callout still 85? || || ask
      A: 95 now.
      U: Hm. Book it anyway. Warped grate, we burn anthracite, thing's thirty years old || symptoms=Warped grate; fuel=coal; age_years=30 || book
      A: What time suits?
      U: I'm retired, any || eta=dontcare
    - |
      A: So smoke in the room and a smell of fumes, since Saturday?
      U: no fumes, never said that. smoke yes, and since friday || symptoms=smoke in the room; broke_on=2027-03-05 || refuse
      A: Is it your only heat?
      U: yes || only_heat=yes
      U: tomorrow first thing, 8? || engineer_on=2027-03-11; eta=08:00
    - |
      U: cancel the visit to TA22 9JF || postcode=TA22 9JF || cancel
      A: All working?
      U: yes the oil tank was just empty, how embarrassing || fuel=oil
      U: have a nice day || || off_topic
    - |
      U: Mum's stove has a loose door and crumbling firebricks || symptoms=loose door+crumbling firebricks
      A: Age?
      U: 8 years. She's 81. || age_years=8
      A: Monday at 10?
      U: She has her club then, something else? || || another
      A: Monday at 4?
      U: Yes || engineer_on=2027-03-15; eta=16:00 || agree
- name: jewellery_mend
  description: Jewellery repair and resizing.
  openers: ["can you mend a piece of jewellery", "I have some jewelry that needs fixing", "do you do repairs on site"]
  slots:
    piece: {type: enum, description: Kind of item, called: [item], ask: ["What's the piece?", "What kind of item?"], say: ["it's a {}", "the piece is a {}", "I've broken my {}"], add: ["on a {}"], values: {ring: [wedding band, solitaire, signet], necklace: [pendant, locket, choker], bracelet: [bangle, cuff], earring: [stud, hoop]}, implied: {ring: ["it's what he proposed with"], necklace: ["I wear it round my neck"], bracelet: ["it keeps falling off my wrist"]}}
    metal: {type: enum, description: Metal, called: [metal], ask: ["What metal?", "Gold, silver or platinum?"], say: ["it's made of {}", "the metal is {}", "it's solid {}"], add: ["in {}"], values: {gold: [18 carat, rose gold], silver: [sterling], platinum: [plat]}, implied: {gold: ["it's stamped 14k"], silver: ["it says 925 inside"]}}
    work: {type: text, multiple: true, description: Faults to put right, called: [repairs], ask: ["What's happened to it?", "What needs repairing?"], say: ["it has {}", "I need you to fix {}", "the problem is {}"], add: ["with {}"], values: [missing stone, worn claws, snapped chain, broken catch, bent post, thin shank, tarnish, kink near the clasp]}
    insuredValue: {type: number, range: [100, 8000], money: true, description: Value of the piece, called: [value], ask: ["What's it worth?", "Value for insurance?"], say: ["it's worth {}", "it was valued at {}", "insure it for {}"], add: []}
    maxCost: {type: number, range: [20, 500], money: true, description: Repair budget, called: [budget], ask: ["Budget for the repair?", "Most you'd spend?"], say: ["I can spend {} fixing it", "keep the bill under {}", "my budget is {}"], add: []}
    readyBy: {type: date, looks: ahead, description: Date wanted back, called: [deadline], ask: ["When do you need it?", "Ready by when?"], say: ["I want it back {}", "it must be done by {}", "I'm wearing it {}"], add: ["by {}"]}
    quoteEmail: {type: email, description: Where the estimate goes, called: [email], ask: ["Email for the estimate?", "Where do we send the quote?"], say: ["email the quote to {}", "I'm at {}", "write to {}"], add: []}
  dialogues:
    - |
      U: My solitaire has worn claws and a loose diamond. 18ct, valued at 3200 || piece=ring; work=worn claws+loose diamond; metal=gold; insuredValue=3200
      A: Budget?
      U: up to 300 || maxCost=300
      A: Email?
      U: hettie@example.net || quoteEmail=hettie@example.net
    - |
      U: locket, snapped chain, says 925 || piece=necklace; work=snapped chain; metal=silver
      U: only worth 60 so dont spend more than 25 || insuredValue=60; maxCost=25
      U: by sunday pls its for mothers day || readyBy=2027-03-14
    - |
      A: What's the piece?
      U: one of a pair of studs || piece=earring
      A: Gold?
      U: looks like white gold but it's platinum || metal=platinum || refuse
      A: And the fault?
      U: bent post, I trod on it || work=bent post
    - |
      U: can you tell if something's real gold? || || ask
      A: We can test it.
      U: ok. it's a bangle with a broken hinge and a dent || piece=bracelet; work=broken hinge+dent
      A: Both would be about 110.
      U: leave the dent, 70 is my max || work=broken hinge; maxCost=70 || refuse
    - |
      U: I need my wedding band back earlier than we agreed, the 18th || piece=ring; readyBy=2027-03-18 || change
      A: The 19th is the soonest.
      U: that'll have to do || readyBy=2027-03-19 || agree
      U: confirm to j underscore park at example dot com || quoteEmail=j_park@example.com
    - |
      A: Value 150, budget 1500?
      U: lol swap those || insuredValue=1500; maxCost=150 || refuse
      A: And it's for a broken catch.
      U: yes plus a missing pearl || work=broken catch+missing pearl || agree
      U: go ahead || || book
    - |
      U: Nan's signet is too tight and has a thin shank || piece=ring; work=too tight+thin shank
      A: What would you spend?
      U: whatever it takes || maxCost=dontcare
      A: Needed by?
      U: two weeks today || readyBy=2027-03-24
    - |
      U: stop work on the sterling cuff please || metal=silver; piece=bracelet || cancel
      A: I'll email a receipt. Address?
      U: rosa.vale@
      U: example.org || quoteEmail=rosa.vale@example.org
    - |
      U: pendant w tarnish, paid 400 for it so insure for that || piece=necklace; work=tarnish; insuredValue=400
      A: Any deadline?
      U: friday || readyBy=2027-03-12
      U: party's been called off, scratch the date || readyBy=
- name: garage_door_fix
  description: Call-out for a broken garage door.
  openers: ["my garage door's broken", "need someone out for the garage door", "do you fix garage doors"]
  slots:
    door_style: {type: enum, description: Kind of door, called: [door type], ask: ["What kind of door?", "How does it open?"], say: ["it's the {} type", "we have a {} door", "the style is {}"], add: [], values: {up_and_over: [up and over, tilt-up, canopy], roller: [roll-up, shutter], sectional: [panel], side_hinged: [swing-out, barn style]}, implied: {roller: ["it winds up into a drum"], up_and_over: ["the whole thing tips up in one piece"], side_hinged: ["two leaves open outwards"]}}
    issues: {type: text, multiple: true, description: Faults, called: [issues], ask: ["What's wrong?", "What's it doing?"], say: ["it's got {}", "we have {}", "looks like {}"], add: ["with {}"], values: [snapped spring, frayed cable, grinding noise, bent track, seized lock, dented bottom edge, gap on one side, perished seal]}
    motorised: {type: boolean, description: Has an electric opener, called: [motor, opener], ask: ["Is it electric?", "Does it have an opener?"], implied: {"yes": ["it works off a remote", "there's a LiftMaster on it", "it's powered"], "no": ["I heave it up by hand", "no motor", "it's manual"]}}
    car_trapped: {type: boolean, description: A vehicle is stuck inside, called: [trapped car], ask: ["Is a car stuck inside?", "Is your vehicle trapped?"], implied: {"yes": ["I can't get the car out", "my truck's stuck in there", "the van's shut inside"], "no": ["the car's on the drive", "we only keep junk in it", "nothing's trapped"]}}
    addr: {type: text, pool: address, description: Job address, called: [address], ask: ["Address?", "Where's the garage?"], say: ["I'm at {}", "the address is {}", "it's behind {}"], add: ["at {}"]}
    day: {type: date, looks: ahead, description: Visit day, called: [day], ask: ["What day?", "When should we come?"], say: ["come {}", "I'm home {}", "{} works"], add: ["{}"]}
    window_start: {type: time, hours: [7, 14], description: Home from, called: [start of window], ask: ["Home from when?", "Earliest arrival?"], say: ["I'm in from {}", "any time after {}", "not before {}"], add: []}
    window_end: {type: time, hours: [12, 19], after: window_start, description: Home until, called: [end of window], ask: ["Until when?", "When do you leave?"], say: ["I'm there until {}", "I leave at {}", "be done by {}"], add: []}
  dialogues:
    - |
      U: heard a bang, snapped spring, and my Subaru's stuck in there || issues=snapped spring; car_trapped=yes
      A: Address?
      U: 219 Birchwood Ave, today please, here till 3 || addr=219 Birchwood Ave; day=2027-03-10; window_end=15:00 || book
      A: Electric opener?
      U: a Genie, yeah || motorised=yes
    - |
      A: What kind of door?
      U: dunno, slats that coil up in a box || door_style=roller
      A: Fault?
      U: grinding noise and it stops halfway when I click the fob || issues=grinding noise+stops halfway; motorised=yes
      A: Friday 8 to 12?
      U: fine || day=2027-03-12; window_start=08:00; window_end=12:00 || agree
    - |
      U: old tilt up door, lift it by hand || door_style=up_and_over; motorised=no
      U: frayed cable || issues=frayed cable
      U: monday 1 til 5 || day=2027-03-15; window_start=13:00; window_end=17:00
    - |
      U: Need to move Thursday's visit to Saturday || day=2027-03-13 || change
      A: Can you manage without the car until then?
      U: We got it out, it's on the street || car_trapped=no
      A: Same window, 9 to 1?
      U: Start at 10, end's fine || window_start=10:00; window_end=13:00
    - |
      U: My son reversed into it. Bent track, dented panel. || issues=Bent track+dented panel
      A: Is it the kind in four hinged strips that run along the ceiling?
      U: That's it || door_style=sectional || agree
      U: He's 17, passed his test 3 weeks ago || || off_topic
    - |
      U: would a roller be cheaper than fixing mine || || ask
      A: What have you got?
      U: pair of wooden doors that swing out, rotten frame and dropped hinge || door_style=side_hinged; issues=rotten frame+dropped hinge
      A: Repair's cheaper. Shall I book?
      U: not just yet || || refuse
    - |
      A: I have seized lock at 5 Fell View.
      U: right address, but lock's ok now, its a gap on one side || addr=5 Fell View; issues=gap on one side
      A: When are you in?
      U: tomorrow from 11 for three hours || day=2027-03-11; window_start=11:00; window_end=14:00
      U: and add perished seal || issues=gap on one side+perished seal
    - |
      U: cancel for 90 Alder Court, remote just needed a battery || addr=90 Alder Court; motorised=yes || cancel
      A: Tuesday's visit?
      U: yup || day=2027-03-16 || agree
      U: no charge right? || || ask
    - |
      U: door won't close, nothing in there but boxes || issues=won't close; car_trapped=no
      A: The 22nd?
      U: too far off || || another
      A: The 17th. Hours?
      U: ok the 17th, from 7.30, no finish time i work from home || day=2027-03-17; window_start=07:30; window_end=dontcare || agree
- name: furniture_restorer
  description: Have damaged furniture repaired.
  openers: ["I've some furniture that needs restoring", "do you mend old furniture", "looking for a furniture repairer"]
  slots:
    kind: {type: enum, description: Kind of furniture, called: [piece], ask: ["What's the piece?", "What sort of furniture?"], say: ["it's a {}", "we have a {}", "the piece is an old {}"], add: ["for a {}"], values: {chair: [rocker, carver, recliner], sofa: [couch, settee, chesterfield], table: [gateleg, drop-leaf], cabinet: [dresser, sideboard, armoire], bed: [four-poster, bedstead]}, implied: {table: ["we eat our dinner off it"], bed: ["we sleep in it"], cabinet: ["the china lives in it"]}}
    damage_list: {type: text, multiple: true, description: Damage, called: [damage], ask: ["What's the damage?", "What state is it in?"], say: ["it suffers from {}", "there's {}", "it has {}"], add: ["with {}"], values: [woodworm, wobbly leg, lifting veneer, water rings, sagging springs, cat scratches, split top, drawer that sticks]}
    qty: {type: integer, range: [1, 8], description: Number of pieces, called: [quantity], ask: ["How many pieces?", "How many need work?"], say: ["{} of them need work", "there are {} pieces", "it's a set of {}"], add: []}
    floor: {type: integer, range: [0, 9], description: Floor it is kept on, called: [floor], ask: ["Which floor is it on?", "What floor are you?"], say: ["we're on floor {}", "it's up on level {}", "it has to come down from floor {}"], add: []}
    collect: {type: boolean, description: Workshop collects it, called: [collection], ask: ["Shall we collect it?", "Need it picked up?"], implied: {"yes": ["it won't fit in my car", "you'll have to fetch it", "send the van"], "no": ["I'll bring it over", "I've a trailer", "no pickup needed"]}}
    handover: {type: date, looks: ahead, description: Day it goes to the workshop, called: [date], ask: ["Which day?", "When can we have it?"], say: ["you can have it {}", "let's say {}", "it's ready to go {}"], add: ["on {}"]}
    contact: {type: text, pool: person, description: Customer, called: [name], ask: ["Your name?", "Who do we ask for?"], say: ["ask for {}", "I'm {}", "the name is {}"], add: []}
  dialogues:
    - |
      U: Our chesterfield has sagging springs and cat scratches, and no way it's going in the Fiesta || kind=sofa; damage_list=sagging springs+cat scratches; collect=yes
      A: Which floor?
      U: third, no lift sorry || floor=3
      A: Tuesday?
      U: Tuesday's grand || handover=2027-03-16 || agree
    - |
      U: set of six dining chairs but only four have loose joints, just do those || kind=chair; qty=4; damage_list=loose joints
      U: ill run them over saturday || collect=no; handover=2027-03-13
      U: Moira Keane || contact=Moira Keane
    - |
      A: What's the piece?
      U: Welsh dresser || kind=cabinet
      A: Any woodworm?
      U: No, thank heavens. Lifting veneer and a missing handle. || damage_list=Lifting veneer+missing handle
      U: Found the handle! Ignore that one. || damage_list=Lifting veneer
    - |
      U: can water rings be got out of a 1930s gateleg || damage_list=water rings; kind=table || ask
      A: Yes, about 140.
      U: lovely, book it in. just the one || qty=1 || book
      A: Collect or drop off?
      U: the first, ground floor || collect=yes; floor=0
    - |
      U: It's Ian Blythe, put my pickup back from the 15th to the 22nd || contact=Ian Blythe; handover=2027-03-22; collect=yes || change
      A: Still two armchairs?
      U: Three now, my sister's added hers || qty=3; kind=chair
      U: and it's flat 12, floor 4 || floor=4
    - |
      U: four poster with a cracked rail || kind=bed; damage_list=cracked rail
      A: Collection is 60. Want it?
      U: nah my brother has a pickup truck || collect=no || refuse
      A: Day?
      U: you tell me, im easy || handover=dontcare
    - |
      A: One sideboard, split top, collecting Friday from Ada Nwosu.
      U: All correct || qty=1; kind=cabinet; damage_list=split top; collect=yes; handover=2027-03-12; contact=Ada Nwosu || agree
      A: Anything else?
      U: there's a burn mark as well || damage_list=split top+burn mark
      U: How long have you been in the trade? || || off_topic
    - |
      U: We've decided to sell the settee so cancel please || kind=sofa || cancel
      A: Name?
      U: Booked under my partner, Luis Ferro || contact=Luis Ferro
      A: Would you like anything else done?
      U: no thanks || || refuse
    - |
      U: pair of rockers, torn cane and flaking varnish || qty=2; kind=chair; damage_list=torn cane+flaking varnish
      A: I can take them on 5 April.
      U: nothing sooner? || || another
      A: 25 March, for the cane only.
      U: do that || handover=2027-03-25; damage_list=torn cane || agree, book
