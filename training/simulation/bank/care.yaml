# Model-written and model-labelled.
- name: vet_consult
  description: Book an animal in to see the vet.
  openers: ["I need a vet appointment", "one of my animals isn't right", "can the vet fit us in"]
  slots:
    pet_name: {type: text, pool: first_name, description: The animal's name, called: [pet's name], ask: ["What's your pet called?", "And the animal's name?"], say: ["she's called {}", "the pet's name is {}", "he answers to {}"], add: ["for {}"]}
    owner: {type: text, pool: person, description: Owner on the account, called: [owner, my name], ask: ["Owner's name?", "Whose account is it under?"], say: ["the owner is {}", "the account's under {}", "my own name is {}"], add: []}
    species: {type: enum, description: Kind of animal, called: [animal, species], ask: ["What kind of animal?", "Dog, cat or something else?"], say: ["it's a {}", "I'm bringing my {}", "we have a {}"], add: ["for my {}"], values: {dog: [puppy, pooch], cat: [kitten, moggy], rabbit: [bunny], bird: [parrot, budgie]}, implied: {dog: ["he's a labrador"], cat: ["she's a tabby"], rabbit: ["he's a lop who lives in a hutch"], bird: ["it's our cockatiel"]}}
    signs: {type: text, multiple: true, description: What the owner has noticed, called: [symptoms, signs], ask: ["What have you noticed?", "What seems to be wrong?"], say: ["I've noticed {}", "the problem is {}", "I'm worried about {}"], add: ["about {}"], values: [limping, vomiting, runny eyes, weight loss, bald patch, sneezing, bad breath, constant scratching, lump on the belly]}
    since: {type: date, looks: back, description: When the signs began, called: [start of the symptoms], ask: ["When did it start?", "Since when?"], say: ["it began {}", "it's been going on since {}", "I first saw it {}"], add: []}
    visit_on: {type: date, looks: ahead, description: Appointment day, called: [appointment day], ask: ["When can you come in?", "Which day?"], say: ["I can bring her {}", "we could come {}", "see him {} if you can"], add: ["on {}"]}
    visit_at: {type: time, hours: [8, 19], description: Appointment time, called: [time], ask: ["What time?", "What time can you get here?"], say: ["I can be there at {}", "{} is good", "we'll come for {}"], add: ["at {}"]}
    insured: {type: boolean, description: The pet has insurance, called: [insurance], ask: ["Is your pet insured?", "Do you have pet insurance?"], implied: {"yes": ["she's insured", "we've got a pet policy", "I'll be claiming for it"], "no": ["he isn't covered", "we let the policy lapse", "no insurance I'm afraid"]}}
  dialogues:
    - |
      U: my spaniel Alfie has been limping since monday can you see him today || species=dog; pet_name=Alfie; signs=limping; since=2027-03-08; visit_on=2027-03-10 || book
      A: 11:40 or 5:20?
      U: im at work til 5 so the second || visit_at=17:20
      A: Is he insured?
      U: thankfully yes || insured=yes
    - |
      A: What's your pet called?
      U: Mabel. She's a rabbit. I'm Carys Owen || pet_name=Mabel; species=rabbit; owner=Carys Owen
      A: What have you noticed?
      U: Sneezing and runny eyes, no weight loss || signs=Sneezing+runny eyes
      A: Since when?
      U: three days ago || since=2027-03-07
    - |
      U: kitten, vomiting || species=cat; signs=vomiting
      U: tomorrow 7 || visit_on=2027-03-11; visit_at=07:00
      U: no pm, after work || visit_at=19:00
    - |
      U: Hi it's Paul Deng, we don't need Friday's appointment any more || owner=Paul Deng; visit_on=2027-03-12 || cancel
      A: Was that for Max?
      U: No, the other one, Luna || pet_name=Luna || refuse
      A: Cancelled.
      U: Is there a fee for that? ||  || ask
    - |
      A: What seems to be wrong?
      U: budgie's got a bald patch || species=bird; signs=bald patch
      A: Our bird vet is in on Saturday at 10.
      U: thats ok. oh and constant scratching too || visit_on=2027-03-13; visit_at=10:00; signs=bald patch+constant scratching || agree
      A: Insured?
      U: who insures a budgie || insured=no
- name: kennel_stay
  description: Board dogs at a kennel.
  openers: ["I need somewhere to board my dog", "got any kennel space", "we're going away and can't take the dog"]
  slots:
    dogNames: {type: text, multiple: true, description: Names of the dogs staying, called: [dogs, dogs' names], ask: ["Who's coming to stay?", "What are the dogs called?"], say: ["I'm bringing {}", "it's {} staying", "your guests will be {}"], add: ["for {}"], values: [Biscuit, Rex, Lady Jane, Pickle, Bruno, Mr Waffles, Skye, Ziggy, Nala]}
    checkIn: {type: date, looks: ahead, description: First day of the stay, called: [drop-off day, check-in], ask: ["When are you dropping off?", "From what date?"], say: ["I'll drop off {}", "the stay starts {}", "we go away {}"], add: ["from {}"]}
    checkOut: {type: date, looks: ahead, after: checkIn, description: Day the dogs go home, called: [pick-up day, check-out], ask: ["When are you collecting?", "Until when?"], say: ["I'll collect {}", "we're back {}", "they come home {}"], add: ["until {}"]}
    run: {type: enum, description: Class of accommodation, called: [kennel type], ask: ["Standard, heated or a suite?", "Which type of kennel?"], say: ["we'll take the {} kennel", "the {} option please", "I'd like a {} one"], add: ["in a {} kennel"], values: {standard: [basic, ordinary], heated: [warm], luxury_suite: [suite, deluxe]}, implied: {standard: ["whatever's cheapest"], heated: ["he really feels the cold"], luxury_suite: ["only the very best for her"]}}
    walksPerDay: {type: integer, range: [1, 4], description: Daily walks, called: [walks], ask: ["How many walks a day?", "How often should we walk them?"], say: ["{} walks a day", "take him out {} times daily", "she's used to {} walks"], add: ["with {} walks a day"]}
    mealsPerDay: {type: integer, range: [1, 4], description: Daily feeds, called: [meals, feeds], ask: ["How many meals a day?", "How often are they fed?"], say: ["{} meals a day", "feed her {} times", "he eats {} times a day"], add: []}
    ownFood: {type: boolean, description: Owner supplies the food, called: [own food], ask: ["Will you bring their food?", "Are you supplying your own food?"], implied: {"yes": ["I'll bring his kibble", "she has a special diet I'll pack", "we supply the food"], "no": ["your food is fine", "feed him what you've got", "I won't be bringing food"]}}
  dialogues:
    - |
      U: Room for Biscuit and Rex from the 19th for four nights? || dogNames=Biscuit+Rex; checkIn=2027-03-19; checkOut=2027-03-23 || ask
      A: Yes, in a heated kennel.
      U: Lovely, book that || run=heated || agree, book
      A: How many meals a day?
      U: Two, and the same for walks || mealsPerDay=2; walksPerDay=2
    - |
      U: changing our booking, Pickle is going to my sisters so its only Skye now || dogNames=Skye || change
      A: Still collecting on 5 April?
      U: day after actually || checkOut=2027-04-06 || refuse
      A: Anything else?
      U: ill send her raw food along || ownFood=yes
    - |
      A: From what date?
      U: friday to monday || checkIn=2027-03-12; checkOut=2027-03-15
      A: Standard is 24 a night, the suite 45.
      U: hes a dog he doesnt need a suite. the 24 one || run=standard
      A: Will you bring his food?
      U: no he eats anything || ownFood=no
    - |
      U: Bruno needs boarding || dogNames=Bruno
      U: fed morning and evening, 3 walks || mealsPerDay=2; walksPerDay=3
      U: put Ziggy in too || dogNames=Bruno+Ziggy
      U: any kennel || run=dontcare
    - |
      A: Who's coming to stay?
      U: Mr Waffles, arriving May 1 || dogNames=Mr Waffles; checkIn=2027-05-01
      A: Until when?
      U: A week later || checkOut=2027-05-08
      A: May 1 to 8. Shall I confirm?
      U: Hold off, flights aren't booked. Leave the end date blank || checkOut= || refuse
- name: dog_grooming
  description: Book a dog into a grooming parlour.
  openers: ["my dog needs grooming", "can I book a groom", "the dog's looking scruffy, got any space"]
  slots:
    breed: {type: text, description: Breed of the dog, called: [breed], ask: ["What breed?", "What sort of dog is it?"], say: ["he's a {}", "she's a {}", "the breed is {}"], add: ["for a {}"], values: [cockapoo, golden retriever, pug, miniature schnauzer, border collie, shih tzu, westie, Bernese mountain dog]}
    weight_kg: {type: number, range: [2, 55], description: Weight in kilograms, called: [weight], ask: ["How heavy, in kilos?", "What does the dog weigh?"], say: ["he weighs {} kilos", "she's about {} kg", "last weigh-in was {}"], add: []}
    services: {type: enum, multiple: true, description: Grooming jobs wanted, called: [services], ask: ["What would you like done?", "Which services?"], say: ["he needs {}", "please do {}", "I'd like {}"], add: ["for {}"], values: {bath: [a wash, a shampoo], clip: [a haircut, a trim], nails: [claws, a pedicure], deshed: [deshedding], teeth: [tooth brushing]}, implied: {bath: ["he's rolled in something and stinks"], clip: ["her coat's far too long"], deshed: ["get all that loose undercoat out"]}}
    date: {type: date, looks: ahead, description: Day of the groom, called: [day], ask: ["Which day?", "When were you thinking?"], say: ["{} would be ideal", "I can bring him {}", "try {}"], add: ["on {}"]}
    drop_off: {type: time, hours: [8, 13], description: When the dog arrives, called: [drop-off], ask: ["What time will you drop off?", "When will you bring the dog?"], say: ["I'll drop her at {}", "we'll arrive at {}", "I can leave him with you at {}"], add: ["dropping off at {}"]}
    pick_up: {type: time, hours: [12, 18], after: drop_off, description: When the dog is collected, called: [pick-up], ask: ["What time will you collect?", "When's pick-up?"], say: ["I'll fetch him at {}", "I'm back for her at {}", "collection at {}"], add: ["collecting at {}"]}
    may_bite: {type: boolean, description: Dog may snap when handled, called: [bite warning], ask: ["Does the dog ever snap?", "Any history of biting?"], implied: {"yes": ["he can be nippy", "she went for the last groomer", "you may want a muzzle"], "no": ["he's soft as anything", "she's never bitten", "he loves being handled"]}}
  dialogues:
    - |
      U: wash and trim for a cockapoo on saturday || services=bath+clip; breed=cockapoo; date=2027-03-13 || book
      A: Drop off at 9?
      U: yep and ill come back 3 hours later || drop_off=09:00; pick_up=12:00 || agree
      A: Weight?
      U: 8 and a half kilos || weight_kg=8.5
    - |
      A: What breed?
      U: Pug. Just claws please, and fair warning he snaps || breed=Pug; services=nails; may_bite=yes
      A: Teeth as well, for 6 more?
      U: No thanks ||  || refuse
      A: Which day?
      U: Any day at all || date=dontcare
    - |
      U: border collie 19kg deshedding and bath || breed=border collie; weight_kg=19; services=deshed+bath
      U: drop 8.30 collect 2 || drop_off=08:30; pick_up=14:00
      U: make pickup 4, meeting just landed || pick_up=16:00
    - |
      U: Do you take big dogs? My last place stopped at 30 kilos ||  || ask
      A: Any size.
      U: Great, she's a golden retriever, 34 || breed=golden retriever; weight_kg=34
      A: Ever bitten?
      U: She'd sooner lick you to death || may_bite=no
    - |
      A: I have you for a bath and clip tomorrow. Is that right?
      U: yes || services=bath+clip; date=2027-03-11 || agree
      A: Anything to change?
      U: nails instead of the clip, want to grow him out || services=bath+nails || change
      A: Drop-off?
      U: quarter past ten || drop_off=10:15
- name: cat_sitter
  description: Arrange home visits to look after cats while the owner is away.
  openers: ["looking for a cat sitter", "can someone feed my cat while I'm gone", "I need drop-in visits for the cats"]
  slots:
    addr: {type: text, pool: address, description: Where the cats live, called: [my address, home address], ask: ["What's your address?", "Where do the cats live?"], say: ["we live at {}", "the cats are at {}", "my place is {}"], add: ["at {}"]}
    key_addr: {type: text, pool: address, description: Where the sitter picks up the key, called: [key address], ask: ["Where do we get the key?", "Where's the spare key kept?"], say: ["the key's with a friend at {}", "pick the key up from {}", "there's a spare held at {}"], add: []}
    n_cats: {type: integer, range: [1, 6], description: Number of cats, called: [number of cats], ask: ["How many cats?", "How many are we feeding?"], say: ["I have {} cats", "there are {} to feed", "{} cats live here"], add: ["for {} cats"]}
    n_visits: {type: integer, range: [1, 3], description: Visits each day, called: [visits a day], ask: ["How many visits a day?", "How often each day?"], say: ["come {} times a day", "{} visits daily", "they need {} drop-ins a day"], add: []}
    first: {type: date, looks: ahead, description: First visit, called: [first day], ask: ["When's the first visit?", "Starting when?"], say: ["start on {}", "I leave {}", "first visit {}"], add: ["from {}"]}
    last: {type: date, looks: ahead, after: first, description: Final visit, called: [last day], ask: ["When's the last visit?", "Through what date?"], say: ["last visit {}", "keep coming until {}", "finish on {}"], add: ["through {}"]}
    chores: {type: text, multiple: true, description: Extra things to look after, called: [extra jobs, chores], ask: ["Anything else to see to?", "Any other jobs around the house?"], say: ["please see to the {}", "could they do the {}", "don't forget the {}"], add: [], values: [litter tray, houseplants, mail, bins, curtains, fish tank, bird feeder, tomato seedlings]}
    photos: {type: boolean, description: Send photo updates, called: [photo updates], ask: ["Would you like photo updates?", "Shall we send pictures?"], implied: {"yes": ["send me pics", "I'd love a photo each day", "I want to see how they look"], "no": ["no need for photos", "don't message me pictures", "skip the updates"]}}
  dialogues:
    - |
      U: 3 cats at 17 Larch Close, twice a day from the 20th to the 27th || n_cats=3; addr=17 Larch Close; n_visits=2; first=2027-03-20; last=2027-03-27
      A: Where do we get the key?
      U: my mum has it, 2 Mill Row || key_addr=2 Mill Row
      A: Photo updates?
      U: oh god yes || photos=yes
    - |
      A: How many cats?
      U: One old tom and two kittens || n_cats=3
      A: Any other jobs?
      U: Litter tray, mail and houseplants || chores=Litter tray+mail+houseplants
      A: Noted.
      U: Forget the mail, I've put a hold on it || chores=Litter tray+houseplants
    - |
      U: sitter starting tomorrow || first=2027-03-11
      U: once a day || n_visits=1
      U: 604 grant street || addr=604 grant street
      U: key is at the same address under the mat || key_addr=604 grant street
    - |
      U: our flight's moved, can you carry on til sunday || last=2027-03-14 || change
      A: Yes. Still two visits a day?
      U: whats one cost ||  || ask
      A: Twelve.
      U: ok two is fine || n_visits=2 || agree
    - |
      A: Starting when?
      U: April 2nd, no, 3rd || first=2027-04-03
      A: Shall we send pictures?
      U: I'll have no signal so don't bother. But do the fish tank || photos=no; chores=fish tank
      A: Ready to book?
      U: Yes go ahead ||  || agree, book
- name: nursery_place
  description: Apply for a place at a day nursery.
  openers: ["I'm looking for a nursery place", "do you have daycare openings", "going back to work and need childcare"]
  slots:
    child_first_name: {type: text, pool: first_name, description: Child's given name, called: [child's name], ask: ["What's your child's name?", "Who's the place for?"], say: ["my daughter is {}", "our little boy's called {}", "the baby's name is {}"], add: ["for {}"]}
    parent_name: {type: text, pool: person, description: Parent or guardian applying, called: [parent's name, my name], ask: ["And your name?", "Parent's name?"], say: ["I'm the mum, {}", "the parent is {}", "put {} as guardian"], add: []}
    child_dob: {type: date, looks: birth, description: Child's birth date, called: [date of birth], ask: ["When was your child born?", "Child's date of birth?"], say: ["she was born {}", "his birthday is {}", "date of birth {}"], add: []}
    start_date: {type: date, looks: ahead, description: First day at nursery, called: [start date], ask: ["When would you like to start?", "From when?"], say: ["we'd start {}", "I need the place from {}", "first day would be {}"], add: ["starting {}"]}
    weekdays: {type: enum, multiple: true, description: Days attended each week, called: [days], ask: ["Which days of the week?", "What days do you need?"], say: ["we need {} every week", "she'd come {}", "I work {}"], add: ["for {}"], values: {mon: [Mondays], tue: [Tuesdays], wed: [Wednesdays], thu: [Thursdays], fri: [Fridays]}, implied: {mon: ["just the first day of each working week"], wed: ["just the midweek day"], fri: ["only the last day before each weekend"]}}
    session: {type: enum, description: Part of the day, called: [session], ask: ["Mornings, afternoons or full days?", "Which session?"], say: ["we want {}", "{} would suit", "he'd do {}"], add: ["for {}"], values: {AM: [mornings], PM: [afternoons], FULL_DAY: [full days, whole days]}, implied: {AM: ["I'd collect before lunch"], PM: ["she'd only come after lunch"], FULL_DAY: ["he'd be with you from open to close"]}}
    sibling_attends: {type: boolean, description: A brother or sister already attends, called: [sibling], ask: ["Does a sibling already attend?", "Have you another child with us?"], implied: {"yes": ["her brother's already with you", "my eldest goes there", "we have one in your preschool room"], "no": ["he's an only child", "she's our first", "no siblings there"]}}
  dialogues:
    - |
      U: I need Mondays, Tuesdays and Thursdays for Isla, whole days, from 5 April || weekdays=mon+tue+thu; child_first_name=Isla; session=FULL_DAY; start_date=2027-04-05
      A: Tuesdays are full, but we have Wednesdays.
      U: OK swap it for that || weekdays=mon+wed+thu || agree
      A: Her date of birth?
      U: 9 February last year || child_dob=2026-02-09
    - |
      A: Who's the place for?
      U: mateo, his big sister ana is already with you || child_first_name=mateo; sibling_attends=yes
      A: And your name?
      U: lucia vega || parent_name=lucia vega
      A: Which days?
      U: every weekday except friday || weekdays=mon+tue+wed+thu
    - |
      U: mornings only || session=AM
      U: boy born august 30 2024 hes our first || child_dob=2024-08-30; sibling_attends=no
      U: sorry afternoons, i keep mixing up my shifts || session=PM
    - |
      U: Do you take the 30 funded hours? ||  || ask
      A: We do. I have a place from 3 May.
      U: Nothing sooner? ||  || another
      A: 19 April, Fridays only.
      U: We'll grab it. Tom Ashby's the name || start_date=2027-04-19; weekdays=fri; parent_name=Tom Ashby || agree, book
    - |
      A: What's your child's name?
      U: Zara || child_first_name=Zara
      A: Sara, thank you. Which session?
      U: Zara with a Z. Whichever has space || session=dontcare
      A: From when?
      U: First of June || start_date=2027-06-01
- name: babysitter
  description: Book a babysitter for one occasion.
  openers: ["I need a babysitter", "anyone free to watch the kids", "can you find us a sitter"]
  slots:
    night: {type: date, looks: ahead, description: Date of the sit, called: [date, night], ask: ["Which night?", "What date do you need?"], say: ["we're out on {}", "it's for {}", "we need cover {}"], add: ["on {}"]}
    from_time: {type: time, hours: [15, 20], description: Sitter arrives, called: [start time], ask: ["From what time?", "When should the sitter arrive?"], say: ["we leave at {}", "have them here by {}", "start at {}"], add: ["from {}"]}
    to_time: {type: time, hours: [20, 23], after: from_time, description: Parents return, called: [finish time], ask: ["When will you be home?", "Until what time?"], say: ["we'll be home by {}", "finish at {}", "we should be back around {}"], add: ["till {}"]}
    kids: {type: integer, range: [1, 5], description: Number of children, called: [number of children], ask: ["How many children?", "How many kids will there be?"], say: ["there are {} children", "we've got {} kids", "{} to look after"], add: ["for {} kids"]}
    youngestAge: {type: integer, range: [1, 12], description: Age of the youngest in years, called: [youngest's age], ask: ["How old is the youngest?", "Youngest child's age?"], say: ["the youngest is {}", "our littlest just turned {}", "none is younger than {}"], add: []}
    hourlyRate: {type: number, range: [10, 30], money: true, description: Pay offered per hour, called: [rate, hourly pay], ask: ["What do you pay an hour?", "Hourly rate?"], say: ["we pay {} an hour", "I can offer {}", "{} per hour"], add: ["at {} an hour"]}
    mustHave: {type: enum, multiple: true, description: Requirements for the sitter, called: [requirements], ask: ["Any requirements?", "What must the sitter have?"], say: ["they must have {}", "I want someone with {}", "I insist on {}"], add: ["with {}"], values: {first_aid: [CPR training, a first aid certificate], own_car: [a car, their own transport], background_check: [a DBS check, police clearance], references: [referees]}, implied: {own_car: ["they'll have to drive themselves home"], first_aid: ["they should know what to do if a child chokes"], references: ["I want to ring families they've sat for"]}}
  dialogues:
    - |
      U: sitter for saturday 7 til 11, its our 10th anniversary || night=2027-03-13; from_time=19:00; to_time=23:00 || book
      A: Congratulations! How many children?
      U: twins who are 6 and a 3 year old || kids=3; youngestAge=3
      A: Rate?
      U: 14 || hourlyRate=14
    - |
      A: Which night?
      U: Tonight, sorry, ours has flu || night=2027-03-10
      A: From what time?
      U: Six thirty, for three hours || from_time=18:30; to_time=21:30
      A: Any requirements?
      U: CPR, and there's no bus out here so they need to drive || mustHave=first_aid+own_car
    - |
      U: one kid aged 9 || kids=1; youngestAge=9
      U: DBS check and references || mustHave=background_check+references
      U: oh his cousin is sleeping over, shes 7 || kids=2; youngestAge=7
      U: references dont matter actually || mustHave=background_check
    - |
      U: Can we push Friday's finish to 11:30? || night=2027-03-12; to_time=23:30 || change
      A: Amy can't stay that late. Jess can, at 18 an hour.
      U: Too steep, anyone else? ||  || refuse, another
      A: Priya, at 15.50.
      U: Deal || hourlyRate=15.50 || agree
    - |
      A: What date do you need?
      U: the 26th from 5 || night=2027-03-26; from_time=17:00
      A: Home by?
      U: ten ish || to_time=22:00
      A: The 26th, five until ten. Correct?
      U: spot on ||  || agree
- name: home_care_visits
  description: Set up carer visits for an older person at home.
  openers: ["I'm arranging care for a relative", "we need some help at home for an elderly parent", "enquiring about home carers"]
  slots:
    client: {type: text, pool: person, description: Person receiving care, called: [client, person needing care], ask: ["Who is the care for?", "What's your relative's name?"], say: ["the care is for {}", "my mother is {}", "{} is the one who needs help"], add: ["for {}"]}
    family_contact: {type: text, pool: person, description: Relative to liaise with, called: [family contact, main contact], ask: ["Who's our main contact?", "Who in the family should we deal with?"], say: ["deal with {}", "{} is the family contact", "any updates go to {}"], add: []}
    contact_phone: {type: phone, description: Family contact's number, called: [contact number], ask: ["Contact number?", "How do we reach the family?"], say: ["call {}", "you can reach us on {}", "the number is {}"], add: []}
    tasks: {type: text, multiple: true, description: Help required, called: [tasks, help needed], ask: ["What help is needed?", "What should the carer do?"], say: ["she needs help with {}", "he can't manage {}", "the carer would do {}"], add: ["to help with {}"], values: [showering, getting dressed, meals, medication, laundry, shopping, getting out of bed, light housework, shaving]}
    visit_minutes: {type: integer, range: [15, 120], unit: minutes, description: Length of a visit, called: [visit length], ask: ["How long should each visit be?", "How many minutes per call?"], say: ["{} minutes a visit", "each call should last {} minutes", "allow {} minutes"], add: []}
    days_per_week: {type: integer, range: [1, 7], description: Days a week with a visit, called: [days a week], ask: ["How many days a week?", "How often in the week?"], say: ["{} days a week", "come on {} days out of seven", "we need {} days covered"], add: ["{} days a week"]}
    mobility: {type: enum, description: How the client gets about, called: [mobility], ask: ["How is their mobility?", "How do they get around?"], say: ["she's {}", "he is {} these days", "mobility wise, {}"], add: [], values: {independent: [walking unaided, steady on foot], walking_aid: [on a walker, using a stick], wheelchair: [in a wheelchair], bedbound: [confined to bed, bedridden]}, implied: {independent: ["he still strolls to the shops"], walking_aid: ["she leans on her zimmer"], bedbound: ["she can't get up at all now"]}}
    lives_alone: {type: boolean, description: Client lives alone, called: [living alone], ask: ["Do they live alone?", "Are they on their own?"], implied: {"yes": ["she's on her own", "there's nobody else in the house", "he lives by himself"], "no": ["he lives with us", "her husband's there too", "she shares with my aunt"]}}
  dialogues:
    - |
      U: It's for my dad, Harold Pike. He's 91, on his own since Mum died, and struggling with showering and meals || client=Harold Pike; lives_alone=yes; tasks=showering+meals
      A: How many days a week?
      U: Monday to Friday, I do weekends || days_per_week=5
      A: I'd suggest 45 minutes.
      U: Make it an hour, he likes a chat || visit_minutes=60 || refuse
    - |
      A: Who's our main contact?
      U: me, dana ruiz, 305 555 0119 || family_contact=dana ruiz; contact_phone=3055550119
      A: And the care is for?
      U: my grandma ines ruiz shes in a wheelchair || client=ines ruiz; mobility=wheelchair
      A: Thank you.
      U: actually put my brother leo ruiz as contact, same number || family_contact=leo ruiz
    - |
      U: half hour calls every day || visit_minutes=30; days_per_week=7
      U: medication, laundry, shopping || tasks=medication+laundry+shopping
      U: take off shopping we do it online, add getting dressed || tasks=medication+laundry+getting dressed
    - |
      A: How do they get around?
      U: She was fine until her fall in January, now it's a frame || mobility=walking_aid
      A: Does she live alone?
      U: No, with me. Are your carers insured? || lives_alone=no || ask
      A: Fully.
      U: Then let's get it set up ||  || book
    - |
      U: We need to stop the visits for Olive Tran, she's moving into a home || client=Olive Tran || cancel
      A: A manager will ring you. Number?
      U: 0113 496
      U: 0852 || contact_phone=01134960852
- name: respite_stay
  description: Reserve a short stay in a residential care home.
  openers: ["do you offer respite care", "I need a short care home stay for a relative", "I'm a carer and I need a break"]
  slots:
    residentName: {type: text, pool: person, description: Person who will stay, called: [resident, name], ask: ["Who would be staying?", "Their name?"], say: ["{} would be staying", "it's my father, {}", "the guest is {}"], add: ["for {}"]}
    admitOn: {type: date, looks: ahead, description: Admission day, called: [arrival date], ask: ["When would they arrive?", "From which date?"], say: ["she'd come in {}", "admit him on {}", "I'd bring her {}"], add: ["from {}"]}
    dischargeOn: {type: date, looks: ahead, after: admitOn, description: Day of going home, called: [leaving date], ask: ["When would they go home?", "Until when?"], say: ["he'd go home {}", "I'd fetch her {}", "the stay ends {}"], add: ["until {}"]}
    careLevel: {type: enum, description: Level of care, called: [level of care], ask: ["Residential, nursing or dementia care?", "What level of care?"], say: ["she needs {} care", "it'd be the {} unit", "he's assessed for {} care"], add: ["with {} care"], values: {residential: [assisted living, personal], nursing: [skilled nursing, clinical], dementia: [memory]}, implied: {residential: ["he just needs a hand day to day"], nursing: ["she has wounds a nurse must dress"], dementia: ["he has Alzheimer's"]}}
    diet: {type: enum, multiple: true, description: Dietary needs, called: [diet], ask: ["Any dietary needs?", "Anything the kitchen should know?"], say: ["meals must be {}", "her diet is {}", "he eats {}"], add: [], values: {soft: [pureed, easy to chew], diabetic: [low sugar], vegetarian: [meat free, veggie], low_salt: [low sodium], kosher: [strictly kosher]}, implied: {soft: ["she can't chew much"], vegetarian: ["he hasn't touched meat or fish in years"]}}
    weeklyBudget: {type: number, range: [700, 2000], money: true, description: Maximum weekly fee, called: [budget], ask: ["What's the weekly budget?", "How much a week can you pay?"], say: ["we can pay {} a week", "our ceiling is {}", "up to {} weekly"], add: ["for under {} a week"]}
    groundFloor: {type: boolean, description: Room must be on the ground floor, called: [ground floor], ask: ["Must it be ground floor?", "Do they need a downstairs room?"], implied: {"yes": ["it has to be downstairs", "she won't do stairs or lifts", "ground level only"], "no": ["upstairs is fine", "he's happy using the lift", "it needn't be ground floor"]}}
    ensuite: {type: boolean, description: Private bathroom required, called: [en suite], ask: ["Do they need an en suite?", "Private bathroom?"], implied: {"yes": ["she needs her own bathroom", "en suite please", "he won't share a toilet"], "no": ["a shared bathroom is OK", "no need for an en suite", "down the hall will do for the loo"]}}
  dialogues:
    - |
      U: I'm having my hip done and my wife Peggy Sloan needs somewhere from 12 April for two weeks || residentName=Peggy Sloan; admitOn=2027-04-12; dischargeOn=2027-04-26
      A: What level of care?
      U: She has Alzheimer's and wanders || careLevel=dementia
      A: Any dietary needs?
      U: Low sugar, and it all has to be mashed || diet=diabetic+soft
    - |
      A: Must it be ground floor?
      U: no but he does need his own bathroom || groundFloor=no; ensuite=yes
      A: Those are 1,450 a week.
      U: we cant go over 1200 || weeklyBudget=1200 || refuse
      A: With a shared bathroom it's 1,150.
      U: shared it is then || ensuite=no || agree
    - |
      U: nursing bed for Abe Feld, kosher || careLevel=nursing; residentName=Abe Feld; diet=kosher
      U: in monday out friday the 19th || admitOn=2027-03-15; dischargeOn=2027-03-19
      U: low sodium too || diet=kosher+low_salt
    - |
      U: Could Mum stay a bit longer? Until the 24th || dischargeOn=2027-03-24 || change
      A: She'd have to move upstairs.
      U: Oh no, she must stay downstairs || groundFloor=yes || refuse
      A: Then I can do the 22nd.
      U: That'll have to do || dischargeOn=2027-03-22 || agree
    - |
      A: Who would be staying?
      U: first, what are visiting hours ||  || ask
      A: Ten until eight.
      U: ok. Wen Zhao, just assisted living, money's not an issue || residentName=Wen Zhao; careLevel=residential; weeklyBudget=dontcare
      A: From which date?
      U: march 29 || admitOn=2027-03-29
- name: hair_salon
  description: Book a hairdressing appointment.
  openers: ["I need my hair done", "any appointments going at the salon", "hey can i book in for my hair"]
  slots:
    client_name: {type: text, pool: first_name, description: Client's first name, called: [my name], ask: ["What name shall I put?", "Who's it for?"], say: ["I'm {}", "put it under {}", "this is {}"], add: []}
    stylist: {type: text, pool: first_name, description: Preferred stylist, called: [stylist, hairdresser], ask: ["Which stylist?", "Who do you normally have?"], say: ["{} usually does my hair", "I'd like {} to do it", "book me with {}"], add: ["with {}"]}
    menu_items: {type: enum, multiple: true, description: Services booked, called: [services], ask: ["What are you having done?", "Which services?"], say: ["I want {}", "I'm having {}", "can I get {}"], add: ["for {}"], values: {cut: [a trim, a haircut], blow_dry: [a blowout, a blow dry], highlights: [foils], root_colour: [roots, a root touch-up], perm: [a permanent wave]}, implied: {cut: ["take a couple of inches off"], root_colour: ["my grey regrowth needs covering"], highlights: ["I'd like some lighter streaks"]}}
    hair_length: {type: enum, description: Current hair length, called: [length], ask: ["How long is your hair?", "Short, medium or long?"], say: ["my hair's {}", "it's {} at the moment", "I have {} hair"], add: ["for {} hair"], values: {short: [cropped], medium: [shoulder length, mid length], long: [waist length]}, implied: {short: ["I've got a pixie"], medium: ["it just touches my shoulders"], long: ["it's halfway down my back"]}}
    on_date: {type: date, looks: ahead, description: Appointment day, called: [day], ask: ["What day?", "When would you like to come in?"], say: ["I'm free {}", "{} if you can", "I need it done {}"], add: ["on {}"]}
    at_time: {type: time, hours: [9, 19], description: Appointment time, called: [time], ask: ["What time?", "Any time in mind?"], say: ["I could get there for {}", "{} suits", "say {}"], add: ["at {}"]}
    patch_tested: {type: boolean, description: Client has had a colour allergy test, called: [patch test, skin test], ask: ["Have you had a patch test?", "Is your skin test up to date?"], implied: {"yes": ["I did the skin test last week", "my patch test's done", "you've already tested me for the dye"], "no": ["I've never had a patch test", "I still need the skin test", "not been tested yet"]}}
  dialogues:
    - |
      U: Hi it's Bev, roots and a trim with Marco please || client_name=Bev; menu_items=root_colour+cut; stylist=Marco || book
      A: He has Friday at 10 or Tuesday at 2.
      U: Tuesday || on_date=2027-03-16; at_time=14:00
      A: Is your skin test up to date?
      U: Had one in Feb so yes || patch_tested=yes
    - |
      U: blowout friday, ive got a wedding saturday || menu_items=blow_dry; on_date=2027-03-12
      A: How long is your hair?
      U: i can nearly sit on it || hair_length=long
      A: Stylist?
      U: whoever || stylist=dontcare
    - |
      U: foils cut and blow dry || menu_items=highlights+cut+blow_dry
      A: 165.
      U: lose the blow dry || menu_items=highlights+cut
      A: When?
      U: 20th at half nine || on_date=2027-03-20; at_time=09:30
    - |
      A: Who do you normally have?
      U: It was Jade but she left. Is Kit any good? ||  || ask
      A: Very. Shall I put you with Kit?
      U: Go on then. I'm Noor || stylist=Kit; client_name=Noor || agree
      A: What are you having done?
      U: A perm, it's shoulder length || menu_items=perm; hair_length=medium
    - |
      U: running late can i move todays to 12 || on_date=2027-03-10; at_time=12:00 || change
      U: or 12.30 is safer || at_time=12:30
      U: name's Cal || client_name=Cal
- name: bridal_beauty
  description: Book mobile make-up artists for a wedding party.
  openers: ["I'm after wedding makeup", "do you do bridal parties", "getting married and need a makeup artist"]
  slots:
    wedding_date: {type: date, looks: ahead, description: The wedding day, called: [wedding date, big day], ask: ["When's the wedding?", "What's the big day?"], say: ["the wedding is {}", "I'm getting married {}", "we tie the knot on {}"], add: ["for {}"]}
    trial_date: {type: date, looks: ahead, description: Day of the practice session, called: [trial], ask: ["When would you like a trial?", "Which day for the run-through?"], say: ["I'd like the trial {}", "do a practice run on {}", "I can test the look {}"], add: ["with a trial {}"]}
    ready_by: {type: time, hours: [9, 15], description: When everyone must be finished, called: [ready time], ask: ["When must everyone be ready?", "What time do we need to finish?"], say: ["we must be ready by {}", "all done by {}", "finish no later than {}"], add: []}
    faces: {type: integer, range: [1, 10], description: People having make-up, called: [headcount, number of people], ask: ["How many people?", "How many faces?"], say: ["{} of us want makeup", "there are {} to do", "it's {} including me"], add: ["for {} people"]}
    look: {type: enum, description: Overall style, called: [look, style], ask: ["What look are you going for?", "Which style?"], say: ["I want a {} look", "keep it {}", "something {}"], add: [], values: {natural: [subtle, barely there], full_glam: [glam, dramatic], vintage: [retro, old Hollywood]}, implied: {natural: ["I still want to look like me"], full_glam: ["smoky eyes, contour, the works"], vintage: ["think 1950s pin-up"]}}
    town: {type: text, pool: city, description: Where the party gets ready, called: [location], ask: ["Where are you getting ready?", "Which town do we come to?"], say: ["we're getting ready in {}", "the hotel's in {}", "come to {}"], add: ["in {}"]}
    lashes: {type: boolean, description: False lashes included, called: [lashes], ask: ["Would you like false lashes?", "Add lashes?"], implied: {"yes": ["include falsies", "we all want lashes", "lashes are a must"], "no": ["just mascara", "no false lashes", "I can't stand stick-on lashes"]}}
    bride_email: {type: email, description: Where to send the quote, called: [email], ask: ["Email for the quote?", "Where do I send prices?"], say: ["send the quote to {}", "I'm at {}", "my email's {}"], add: []}
  dialogues:
    - |
      U: Getting married June 12 in Bath! Me, 3 bridesmaids and my mum || wedding_date=2027-06-12; town=Bath; faces=5
      A: When must everyone be ready?
      U: Ceremony's at 2 so 12:30 || ready_by=12:30
      A: And the look?
      U: Really subtle, no fake lashes || look=natural; lashes=no
    - |
      A: When's the wedding?
      U: sept 4, and could i try it out on may 8 || wedding_date=2027-09-04; trial_date=2027-05-08
      A: The 8th is taken. The 15th?
      U: sure || trial_date=2027-05-15 || agree
      A: Email?
      U: kayla b at example dot com all one word || bride_email=kaylab@example.com
    - |
      U: glam for 6 in austin || look=full_glam; faces=6; town=austin
      U: with lashes obv || lashes=yes
      U: one dropped out || faces=5
    - |
      U: How far do you travel? ||  || ask
      A: Fifty miles from York.
      U: We're in Harrogate. I fancy an old Hollywood thing || town=Harrogate; look=vintage
      A: Shall I hold a date?
      U: Not until I've seen prices. m.adler@example.org || bride_email=m.adler@example.org || refuse
    - |
      U: I need to move my trial to this Sunday || trial_date=2027-03-14 || change
      A: Done. And it's still ready by 11 on 17 April?
      U: Date's right but it's 10 now || wedding_date=2027-04-17; ready_by=10:00 || refuse
      A: Updated.
      U: You're an angel. Know any good florists? ||  || off_topic
- name: nail_bar
  description: Book a manicure or pedicure.
  openers: ["can I get my nails done", "nail appointment please", "my nails are a state, got any slots"]
  slots:
    finish: {type: enum, description: Product applied, called: [finish, type], ask: ["Polish, gel, acrylic or dip?", "Which finish?"], say: ["I'd like {}", "I usually get {}", "let's do {}"], add: ["for {}"], values: {regular_polish: [normal polish, varnish], gel: [shellac, gels], acrylic: [acrylics], dip_powder: [dip, SNS]}, implied: {regular_polish: ["something I can wipe off at home"], gel: ["the kind you cure under the lamp"]}}
    hand_colour: {type: text, description: Shade for the fingernails, called: [finger colour, colour for hands], ask: ["What colour on your hands?", "Shade for the fingers?"], say: ["{} on my fingers", "hands in {}", "paint my fingernails {}"], add: [], values: [cherry red, nude, baby pink, black, lilac, French white, emerald green, rose gold glitter]}
    toe_colour: {type: text, description: Shade for the toenails, called: [toe colour], ask: ["What colour on your toes?", "Shade for the feet?"], say: ["{} on my toes", "feet in {}", "do my toenails {}"], add: [], values: [coral, navy, hot pink, burgundy, silver, clear, burnt orange, pale sky blue]}
    dt: {type: date, looks: ahead, description: Day, called: [day], ask: ["What day?", "When for?"], say: ["I'm around {}", "{} ideally", "squeeze me in {}"], add: ["for {}"]}
    tm: {type: time, hours: [9, 19], description: Start time, called: [time], ask: ["What time?", "When can you get here?"], say: ["I can come at {}", "{} works for me", "put me in at {}"], add: ["at {}"]}
    soak_off: {type: boolean, description: An old set needs removing, called: [removal, soak-off], ask: ["Anything to soak off?", "Do you need removal?"], implied: {"yes": ["my old set needs taking off", "I've still got the last lot on", "I need a soak off first"], "no": ["my nails are bare", "nothing to remove", "I took the old ones off myself"]}}
    cell: {type: phone, description: Number for the confirmation, called: [number, cell], ask: ["Your number?", "Where do we text the confirmation?"], say: ["my number is {}", "confirm to {}", "reach me at {}"], add: []}
  dialogues:
    - |
      U: shellac tmrw? lilac on hands coral on toes || finish=gel; dt=2027-03-11; hand_colour=lilac; toe_colour=coral || book
      A: 1pm or 5:45?
      U: after work one || tm=17:45
      A: Anything to soak off?
      U: yeah 4 week old acrylics || soak_off=yes
    - |
      A: What colour on your hands?
      U: Cherry red || hand_colour=Cherry red
      A: And toes?
      U: Matching || toe_colour=Cherry red
      A: Which finish?
      U: Just normal polish, and they're bare at the moment || finish=regular_polish; soak_off=no
    - |
      U: dip saturday noon || finish=dip_powder; dt=2027-03-13; tm=12:00
      U: navy toes || toe_colour=navy
      U: eh ill pick the toe colour when im there || toe_colour=
      U: six one seven five five five oh one three three || cell=6175550133
    - |
      U: Which lasts longer, gel or acrylic? ||  || ask
      A: Acrylic, about 3 weeks.
      U: That one then, in nude on my fingers || finish=acrylic; hand_colour=nude
      A: Monday at 11?
      U: Time's good but Tuesday || tm=11:00; dt=2027-03-16 || refuse
    - |
      U: cant make my 3 oclock today sorry, cancel it || tm=15:00; dt=2027-03-10 || cancel
      A: Your number?
      U: 07700 900654 || cell=07700900654
      A: Ending 645?
      U: 654 ||  || refuse
