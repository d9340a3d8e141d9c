# Model-written and model-labelled training tasks.
- kind: levels
  question: How urgent is this message?
  ordered: true
  candidates:
    routine: can wait weeks
    soon: needs action within days
    emergency: needs action right now
  examples:
    routine:
    - Whenever convenient, send next year's catalogue
    - No rush, just curious about llamas
    - Sometime this winter let's review the rotation
    - Might repaint the shed one day
    soon:
    - Feed will run out by the weekend
    - Please look at this mild limp this week
    - Need the seed within three or four days
    - Form is due on Friday, today's Monday
    emergency:
    - Calf stuck and the cow is fading, come now
    - Worker swallowed pesticide and is unconscious
    - Flames are spreading toward the stables
    - Child has fallen into the slurry lagoon
- kind: levels
  question: Rate the level of infestation.
  ordered: true
  candidates:
    none: no pests found
    light: a few pests, little damage
    moderate: common, with noticeable damage
    severe: everywhere, crop badly damaged
  examples:
    none:
    - Checked fifty plants, all clean
    - Traps were empty again
    - Not a single aphid anywhere
    light:
    - Two beetles in the entire field
    - An odd mite on an occasional leaf
    - One plant in a hundred has a larva
    moderate:
    - About a third of plants carry colonies
    - Several patches chewed, the rest holding up
    - Caterpillars on every fourth plant, some holes
    severe:
    - Every plant is crawling, leaves stripped
    - Armyworms left nothing but stalks
    - Ninety percent of heads destroyed by borers
- kind: levels
  question: How ripe is the fruit?
  ordered: true
  candidates:
    unripe: hard and green
    turning: beginning to colour
    ripe: ready to eat
    overripe: past its best
  examples:
    unripe:
    - Mangoes rock hard and mouth-puckering
    - Tomatoes entirely green and small
    - Berries need another month at least
    turning:
    - First pink blush on the shoulders
    - Bananas half green, half yellow
    - Grapes just starting to go purple
    ripe:
    - Peaches fragrant, sweet and just yielding
    - Full colour, perfect for picking today
    - Melon slips off the vine, tastes ideal
    overripe:
    - Plums mushy and smelling of alcohol
    - Bananas black and leaking
    - Figs collapsing on the branch, left too long
- kind: levels
  question: How satisfied is the customer?
  ordered: true
  candidates:
    very dissatisfied: furious or disgusted
    dissatisfied: somewhat let down
    neutral: neither pleased nor displeased
    satisfied: reasonably pleased
    very satisfied: delighted
  examples:
    very dissatisfied:
    - Absolute disgrace, worst supplier I have ever used
    - Appalling, I'm warning everyone to stay away
    dissatisfied:
    - A bit disappointed with the seedlings
    - Not quite as good as I'd hoped
    neutral:
    - Average feed, no feelings either way
    - Neither better nor worse than others
    satisfied:
    - Pretty good, does the job
    - Decent chicks, happy enough with them
    - No complaints, a solid service
    very satisfied:
    - Outstanding, best purchase of my life!
    - Absolutely thrilled, beyond all my hopes
    - Superb in every way, ten out of ten
- kind: levels
  question: Score the animal's body condition.
  ordered: true
  candidates:
    emaciated: skin and bone
    thin: somewhat underweight
    ideal: correct weight
    fat: somewhat overweight
    obese: grossly overweight
  examples:
    emaciated:
    - Skeletal, no muscle left, barely standing
    - Every bone juts out, completely wasted
    thin:
    - A little lean, ribs showing slightly
    - Bright ewe but needs a few more kilos
    - Spine rather easy to feel, light cover
    ideal:
    - Ribs felt but unseen, just right
    - Well muscled, neither lean nor fleshy
    - Exactly on target weight for mating
    fat:
    - Carrying a bit extra over the tailhead
    - Rather plump, could lose a little
    obese:
    - Huge rolls of blubber, can hardly walk
    - Enormously heavy, bones buried under bulging pads
- kind: levels
  question: How wet is the soil?
  ordered: true
  candidates:
    dry: no moisture felt
    moist: damp but not soaked
    waterlogged: saturated with standing water
  examples:
    dry:
    - Powder all the way to spade depth
    - Ground is cracked and dusty
    - Probe won't go in, baked solid
    - Handful blows away like ash
    moist:
    - Forms a ball without dripping
    - Cool and damp, crumbles nicely
    - Dark and fresh, boots stay clean
    - Feels like a wrung-out sponge
    waterlogged:
    - Puddles have stood for a week
    - Holes fill up as I dig
    - Sank to my shins in slop
    - Water streams out of every handful
- kind: levels
  question: How experienced is this farmer?
  ordered: true
  candidates:
    beginner: just starting out
    intermediate: a few seasons of practice
    expert: decades of mastery
  examples:
    beginner:
    - Never planted anything before this month
    - Got my first hens yesterday, what do they eat?
    - Just left the city, everything is new
    - Which end of the bulb goes down?
    intermediate:
    - Third season now, getting the hang of it
    - Kept goats four years, still learning some things
    - I know the basics after a few harvests
    - Done two lambings, tricky births still need help
    expert:
    - Forty years breeding cattle, I judge nationally
    - I've trained hundreds of growers over my career
    - After fifty vintages little surprises me
    - I wrote the standard handbook on grafting
- kind: levels
  question: How often does it happen?
  ordered: true
  candidates:
    never: not at any time
    rarely: only once in a long while
    often: many times but not all
    always: every time without exception
  examples:
    never:
    - We have not once burned stubble
    - No vet has ever set foot here
    - I don't spray and at no point have
    rarely:
    - It floods perhaps once a decade
    - We hardly ever buy hay
    - Only twice in my life have I seen locusts
    often:
    - Most weeks I go to market
    - The goats frequently get out
    - We usually irrigate, though some days we skip
    always:
    - I wash the teats at every single milking
    - Without fail we lock the coop nightly
    - Each load is weighed, no exceptions
- kind: levels
  question: How certain is the adviser?
  ordered: true
  candidates:
    unsure: has no real idea
    fairly sure: thinks it likely
    certain: has no doubt
  examples:
    unsure:
    - Could be anything, I can't tell
    - Your guess is as good as mine
    - Impossible to say from this photo
    - I honestly don't know what killed them
    fairly sure:
    - Probably blight, though I'd test it
    - Most likely a zinc shortage
    - I'd lean toward worms as the cause
    - Seems to be drift, chances are good
    certain:
    - This is definitely rust
    - Lab confirmed it beyond question
    - She's pregnant, no doubt whatsoever
    - I guarantee those are thrips
- kind: levels
  question: How does the harvest compare with normal?
  ordered: true
  candidates:
    failed: almost nothing harvested
    below average: less than usual
    average: about the usual
    above average: somewhat more than usual
    record: the best ever
  examples:
    failed:
    - Didn't even get our seed back
    - Not one sack from the whole farm
    below average:
    - Down about a fifth on most years
    - Eight bags where we normally get ten
    average:
    - Same as any other year
    - Right on our long-term mean
    - Twenty sacks, just like always
    above average:
    - A little better than we normally do
    - Up ten percent on a typical season
    - Twelve bags instead of the usual ten
    record:
    - Never in history have we picked so much
    - Beat every crop since grandfather's day
